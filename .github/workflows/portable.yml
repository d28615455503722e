# The runner that students on macOS and Windows get, which has no sandbox.
name: Portable

on:
  push:
    branches: [main]
  pull_request:
    paths-ignore: ["submissions/**"]

permissions:
  contents: read

jobs:
  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    env:
      KATA_RUNNER: portable
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --quiet nox psutil # Linux does not otherwise need psutil.
      - run: nox -s grade -- katas/attacks katas/attacks/solution.py --sandbox off
      - run: >-
          nox -s tests -- tests/run/test_runner.py tests/commands/test_commands.py tests/commands/test_student.py
          tests/commands/test_terminal.py tests/report/test_reports.py tests/commands/test_report_files.py
