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
      - uses: actions/checkout@v4
        with:
          # The API check reads the last release's commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Trust the checkout, which another user owns
        run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # Firefox will not start as root in a home that another user owns.
          HOME: /root
