name: Test and bundle

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, whatever Ubuntu is current: its bundles run on any glibc from 2.36, and its Chromium is no snap.
          - system: ubuntu-latest
            image: rust:1.95-bookworm
          - system: windows-latest
          - system: macos-latest
    runs-on: ${{ matrix.system }}
    # With no image, the job runs on the runner itself.
    container:
      image: ${{ matrix.image }}
      options: --init --shm-size 2g
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            /usr/local/cargo/registry
            target
            !target/release/bundle
          key: ${{ matrix.system }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - name: Test everything, the window too, and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: |
          cargo test --locked
          npm test
      - name: Install what the AppImage is made with
        if: runner.os == 'Linux'
        run: scripts/packages file librsvg2-dev
      - name: Bundle
        run: scripts/bundle
      - uses: actions/upload-artifact@v6
        with:
          name: fumai-${{ runner.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/appimage/*.AppImage
            target/release/bundle/nsis/*.exe
            target/universal-apple-darwin/release/bundle/dmg/*.dmg
