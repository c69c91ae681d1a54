name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Install actionlint
        run: GOBIN=$HOME/.cargo/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked
