name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian, because .ci/run installs Chromium and Firefox ESR with apt. The API listing needs
    # this compiler.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - name: Trust the checkout, which another user owns
        run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # Firefox will not start as root in a home that another user owns.
          HOME: /root

  web-on-windows:
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update
      - run: cargo +1.95 xtask web --quick
