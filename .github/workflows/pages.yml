# Runs all tests, and then publishes the site on GitHub Pages.
# In the repository's settings, set the source of Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable && rustup component add clippy rustfmt
      # The tools that `cargo xtask` installs.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/irlab
          key: tools-${{ hashFiles('Cargo.toml', 'crates/xtask/src/tools.rs') }}
      # The tests build dist/, so what is published is what they have passed.
      - run: cargo xtask test
        env:
          IRLAB_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
