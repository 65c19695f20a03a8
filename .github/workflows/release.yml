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
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: The tag must equal the version
        if: github.ref_type == 'tag'
        run: packaging/version "$GITHUB_REF_NAME"

  linux:
    needs: version
    runs-on: ubuntu-latest
    # A program runs with the C library that it was built with, or a newer one. This has glibc 2.35.
    container: ubuntu:22.04
    steps:
      - name: Install the tools
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends build-essential ca-certificates curl git python3
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: packaging/linux
      - name: Solve a maze with the download
        run: |
          tar -xzf target/dist/*.tar.gz
          cd mazelab-*/bin
          ./mazelab generate --rows 9 --cols 9 --seed 1 | ./mazelab solve -
      - uses: actions/upload-artifact@v5
        with: { name: linux, path: target/dist, if-no-files-found: error }

  windows:
    needs: version
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: packaging/windows
      - name: Solve a maze with the download
        run: |
          python3 -m zipfile --extract target/dist/*.zip .
          cd mazelab-*/
          ./mazelab.exe generate --rows 9 --cols 9 --seed 1 | ./mazelab.exe solve -
      - uses: actions/upload-artifact@v5
        with: { name: windows, path: target/dist, if-no-files-found: error }

  macos:
    needs: version
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: packaging/macos
      - name: Solve a maze with the download
        run: |
          ditto -x -k target/dist/*.zip .
          codesign --verify --strict Mazelab.app
          cd Mazelab.app/Contents/MacOS
          ./mazelab generate --rows 9 --cols 9 --seed 1 | ./mazelab solve -
      - uses: actions/upload-artifact@v5
        with: { name: macos, path: target/dist, if-no-files-found: error }

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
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
