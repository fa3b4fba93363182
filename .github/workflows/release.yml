# A tag such as v0.2.0 builds every package, attaches them to a release, and publishes the site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the program runs with older C libraries too.
          - { name: linux, runner: ubuntu-22.04 }
          # With MinGW, as .ci/run builds and tests it.
          - { name: windows, runner: ubuntu-24.04, flags: --windows }
          - { name: macos-apple, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable && rustup default stable
      - if: matrix.name == 'windows'
        run: |
          rustup target add x86_64-pc-windows-gnu
          sudo apt-get update
          sudo apt-get install --yes gcc-mingw-w64-x86-64-win32 nsis
      - run: cargo xtask package ${{ matrix.flags }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: target/package/*
          if-no-files-found: error

  release:
    needs: package
    # One system's failure does not hold back the packages of the others.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
      - run: |
          sha256sum parlour* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber parlour* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: |
          rustup update stable && rustup default stable
          rustup target add wasm32-unknown-unknown
          sudo apt-get update
          sudo apt-get install --yes clang llvm
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  publish:
    needs: site
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
