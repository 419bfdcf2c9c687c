name: Site

on:
  workflow_call:

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: web/check --build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
