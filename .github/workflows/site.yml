name: Site

on:
  workflow_call:
    inputs:
      address:
        description: Where the site will be published, if that is known
        type: string
        default: ""

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: web/check --build
        env:
          QUEENS_SITE: ${{ inputs.address }}
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
