# A tag such as v0.2.0 drafts a release with these files. Started by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # Built against Debian 12's C library, the program runs there and on everything newer.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - run: apt-get update && apt-get install -y --no-install-recommends jq
      - run: packaging/build
      - run: tests/package/play target/release/jasskeeper
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  laptops:
    strategy:
      matrix:
        include:
          - { runner: macos-15, system: macos-arm64, program: jasskeeper }
          - { runner: macos-15-intel, system: macos-x86_64, program: jasskeeper }
          # With the C runtime linked in, a new Windows needs nothing installed.
          - runner: windows-2025
            system: windows-x86_64
            program: jasskeeper.exe
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    env:
      PROGRAM: target/release/${{ matrix.program }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      RUSTUP_TOOLCHAIN: "1.95"
      SYSTEM: ${{ matrix.system }}
    steps:
      # The embedded pages must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo build --release --locked --bin jasskeeper
      - run: tests/package/play "$PROGRAM"
      - name: Pack
        run: |
          name=jasskeeper-$("$PROGRAM" --version | cut -d' ' -f2)-$SYSTEM
          mkdir dist "$name"
          cp "$PROGRAM" LICENSE-* docs/install.md "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  client:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: npm ci
      - run: client/pack dist
      - uses: actions/upload-artifact@v7
        with:
          name: client
          path: dist/*
          if-no-files-found: error

  container:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: docker build --tag jasskeeper .
      - run: docker run --detach --publish 127.0.0.1:8080:8080 jasskeeper
      - run: curl --fail --retry 10 --retry-all-errors http://127.0.0.1:8080/readyz

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, laptops, client, container]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: The tag names the version that was built
        run: test -e "jasskeeper_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: sha256sum jasskeeper* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes jasskeeper* SHA256SUMS
