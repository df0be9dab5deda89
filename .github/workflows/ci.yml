# Tests every change, and publishes a version's tag. See docs/releasing.md.
name: CI

on:
  push:
    branches: ["**"]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # xtask installs browsers only as root, and by Debian's names. The runner itself is neither.
    container:
      image: rust:1-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # With it, xtask installs the pinned Rust and ready-built tools.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Prepare the container
        run: |
          # Git and Firefox refuse folders that belong to the runner's user.
          chown -R root: "$GITHUB_WORKSPACE" "$HOME"
          apt-get update
          apt-get install --yes --no-install-recommends python3-venv
          npm install --global npm@11
      - run: .ci/run
      - if: github.ref_type == 'tag'
        run: cargo xtask dist "$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: dist
          path: target/dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes-file notes.md
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  pages:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
