name: Test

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
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    # Debian packages Chromium and Firefox as plain programs, where Ubuntu has snaps.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=1g
    strategy:
      fail-fast: false
      matrix:
        # On 20 the root's scripts borrow Node 24. 22.18 is the oldest that the packages run on.
        node: [20, "22.18"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let git read a checkout that the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Install the browsers, Redis and nginx, then run npm test
        run: .ci/run
