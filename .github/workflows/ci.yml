name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # The check of an install from git clones this checkout.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # Ubuntu forbids bubblewrap its namespaces by default.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
        env:
          REQUIRE_SANDBOX: 1
