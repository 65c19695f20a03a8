# Pushing a tag such as v0.2.0 builds the downloads, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        # The oldest Ubuntu on offer, so that the program runs with the most versions of its C library.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - if: runner.os == 'Linux'
        run: packaging/linux
      - if: runner.os != 'Linux'
        run: |
          cargo build --release --locked
          program=target/release/mazelab
          if [[ $RUNNER_OS == Windows ]]; then program=$program.exe; fi
          name=$("$program" --version | tr -d '\r' | tr ' ' -)-$(echo "$RUNNER_OS-$RUNNER_ARCH" | tr '[:upper:]' '[:lower:]')
          packaging/documents "$name"
          cp "$program" "$name"
          mkdir target/dist
          if [[ $RUNNER_OS == Windows ]]; then 7z a "target/dist/$name.zip" "$name"; else tar -czf "target/dist/$name.tar.gz" "$name"; fi
      - name: Solve a maze
        run: target/release/mazelab generate --rows 9 --cols 9 --seed 1 | target/release/mazelab solve -
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ runner.os }}
          path: target/dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
