# shellcheck shell=bash
# What the steps of .ci/run install, start and stop. Each step has its own $SCRATCH folder.

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

install_packages() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# need COMMAND PACKAGE…: installs the Debian packages unless the command is there.
need() { command -v "$1" >/dev/null || install_packages "${@:2}"; }

# Puts the Python tools of pyproject.toml on the PATH.
need_python_tools() {
  local tools=${CARGO_TARGET_DIR:-$PWD/target}/python
  python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
  [ -x "$tools/bin/pip" ] || python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet 'pip>=25.1'
  "$tools/bin/pip" install --quiet --group dev
  export PATH=$tools/bin:$PATH
}

# Installs the tools of package.json, unless they are newer than its lock file.
need_node_tools() {
  need npm nodejs npm
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel error
}

# need_conda_tool COMMAND PACKAGE [FOLDER]: a program that Debian lacks, from conda-forge, where it is
# in that FOLDER of the package.
need_conda_tool() {
  local tool=${CARGO_TARGET_DIR:-$PWD/target}/$1
  export PATH=$tool/${3:-bin}:$PATH
  command -v "$1" >/dev/null || (need_python_tools && python .ci/conda.py "$tool" "$2")
}

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

# Starts a throwaway PostgreSQL on loopback and exports JASSKEEPER_TEST_POSTGRES.
start_postgres() {
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || install_packages postgresql
  POSTGRES_BIN=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
  export PATH=$POSTGRES_BIN:$PATH
  local port data=$SCRATCH/postgres
  port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
  chmod 755 "$SCRATCH"
  mkdir "$data"
  [ "$(id -u)" != 0 ] || chown postgres "$data"
  as_postgres "$POSTGRES_BIN/initdb" -D "$data" -U postgres -A trust -E UTF8 --no-locale --no-sync >/dev/null
  as_postgres "$POSTGRES_BIN/pg_ctl" -D "$data" -l "$data/log" -s -w start \
    -o "-p $port -k $data -c listen_addresses=127.0.0.1 -c max_connections=400"
  export JASSKEEPER_TEST_POSTGRES=postgres://postgres@127.0.0.1:$port/postgres
}

# Starts $JASSKEEPER_BIN on an empty database and exports SERVER_URL.
start_server() {
  [ -x "$JASSKEEPER_BIN" ] || cargo build --locked
  mkfifo "$SCRATCH/greeting"
  "$JASSKEEPER_BIN" serve --listen 127.0.0.1:0 --database "$SCRATCH/jasskeeper.db" --no-rate-limit \
    --log warn >"$SCRATCH/greeting" &
  SERVER_PID=$!
  local greeting
  read -r greeting <"$SCRATCH/greeting"
  export SERVER_URL=${greeting##* }
}

clean_up() {
  if [ -n "${SERVER_PID:-}" ]; then kill "$SERVER_PID" && wait "$SERVER_PID"; fi || true
  if [ -e "$SCRATCH/postgres/postmaster.pid" ]; then
    as_postgres "$POSTGRES_BIN/pg_ctl" -D "$SCRATCH/postgres" -s -m immediate stop
  fi
  rm -rf "$SCRATCH"
}
