# A tag such as v1.2.3 makes a release, with every package, the site and their checksums.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  packages:
    needs: site
    strategy:
      matrix:
        # The oldest Linux on offer, so that the program needs no newer C library than a Raspberry Pi has.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: page
      - run: cargo xtask dist --with-site page --core "$(cargo xtask libretro)"
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.os }}
          path: target/dist
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist --site
      - uses: actions/upload-artifact@v4
        with:
          name: files-site
          path: target/dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/web

  publish:
    needs: [packages, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          path: files
          merge-multiple: true
      - run: |
          sha256sum -- * > ../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./* ../SHA256SUMS
        working-directory: files
        env:
          GH_TOKEN: ${{ github.token }}
