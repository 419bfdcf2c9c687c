name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}
  TAG: ${{ github.event.release.tag_name }}

jobs:
  site:
    uses: ./.github/workflows/site.yml

  attach-site:
    needs: site
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: queens-site
      - run: |
          zip -r queens-site.zip queens-site
          gh release upload "$TAG" queens-site.zip --clobber

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, name: queens-linux-x86_64, binary: queens }
          - { runner: macos-latest, name: queens-macos-arm64, binary: queens }
          - { runner: windows-latest, name: queens-windows-x86_64, binary: queens.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      NAME: ${{ matrix.name }}
      BINARY: ${{ matrix.binary }}
    steps:
      # No cache: a release's would be kept under its own tag, where no later run can read it.
      - uses: actions/checkout@v6
      # Built on Debian 12, so that the binary asks for an older glibc than the runner's.
      - if: runner.os == 'Linux'
        run: docker run --rm -v "$PWD":/queens -w /queens rust:1.95-bookworm cargo build --release --locked
      - if: runner.os != 'Linux'
        run: rustup default 1.95 && cargo build --release --locked
      - if: runner.os == 'Windows'
        shell: pwsh
        run: .github/check-imports.ps1 target/release/queens.exe
      - run: |
          mkdir "$NAME"
          cp "target/release/$BINARY" README*.md LICENSE assets/fonts/OFL.txt "$NAME"
          test "$("$NAME/$BINARY" count)" = 92
          tar czf "$NAME.tar.gz" "$NAME"
          gh release upload "$TAG" "$NAME.tar.gz" --clobber

  static-binary:
    runs-on: ubuntu-latest
    env:
      NAME: queens-linux-x86_64-static
    steps:
      - uses: actions/checkout@v6
      - run: |
          rustup default 1.95
          mkdir "$NAME"
          .ci/static "$NAME/queens"
          cp README*.md LICENSE assets/fonts/OFL.txt "$NAME"
          tar czf "$NAME.tar.gz" "$NAME"
          gh release upload "$TAG" "$NAME.tar.gz" --clobber
