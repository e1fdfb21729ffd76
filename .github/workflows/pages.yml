# Publishes the browser board. In the repository's settings, the source of Pages must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # The system whose Emscripten, Node and Chromium the board is made with.
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: scripts/web test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
