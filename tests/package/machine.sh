# shellcheck shell=bash
# A scratch folder that plays an empty Debian machine, so that this one stays as it is.

free_port() { python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'; }

fail() {
  echo "failed: $*" >&2
  exit 1
}

take_down() {
  local status=$?
  [ "$status" = 0 ] || tail -n 15 "$MACHINE"/*.log >&2 || true
  systemctl stop jasskeeper caddy || true
  rm -rf "$MACHINE"
  exit "$status"
}

unset "${!JASSKEEPER_@}"
MACHINE=$(mktemp -d)
PATH=$(realpath "$(dirname "${BASH_SOURCE[0]}")")/stand-ins:$MACHINE/usr/bin:$PATH
JASSKEEPER_LISTEN=127.0.0.1:$(free_port)
export MACHINE PATH JASSKEEPER_LISTEN
trap take_down EXIT
mkdir -p "$MACHINE"/{etc/caddy,home,run/systemd/system,var/lib/dpkg}
cd "$MACHINE/home" || exit
