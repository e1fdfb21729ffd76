# All that a change must pass: see docs/ci.md.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The sanitizers need to trace a process, and to place it in memory.
      options: --init --cap-add SYS_PTRACE --security-opt seccomp=unconfined
    timeout-minutes: 45
    steps:
      # Without git, the checkout would be no repository, and the linters list its files.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates bzip2
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
