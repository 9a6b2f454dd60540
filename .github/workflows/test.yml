name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: rustup update stable
      - if: runner.os == 'Linux'
        # The runner has its own browsers. The test of a full disk mounts one in a user namespace.
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 && .ci/run
      # Elsewhere: the tests that need only Rust, and then real programs through the wheel.
      - if: runner.os != 'Linux'
        run: |
          cargo test --locked
          MATURIN_PEP517_ARGS="--profile dev" pip wheel . --wheel-dir dist
          python scripts/try-wheel.py dist/*.whl
