name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  all-checks:
    # Debian, because the second tier takes its browsers from there.
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - name: Find the runner's Chrome
        shell: bash
        run: |
          case $RUNNER_OS in
            Windows) chrome='C:\Program Files\Google\Chrome\Application\chrome.exe' ;;
            *) chrome='/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' ;;
          esac
          echo "CHROME_BIN=$chrome" >> "$GITHUB_ENV"
      - run: npm test

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: docker://rhysd/actionlint:1.7.12
