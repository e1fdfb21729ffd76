# A tag such as v0.2.0 becomes a release with the board, the program, a wheel and the npm package, each tested
# as it is attached.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

jobs:
  # A tag that was made on the page of releases has its release already, without files.
  withdraw:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - run: |
          if [ "$(gh release view "$GITHUB_REF_NAME" --json assets --jq '.assets | length')" = 0 ]; then
            gh release edit "$GITHUB_REF_NAME" --draft
          fi

  build:
    runs-on: ubuntu-latest
    # The wheel is for this system's Python.
    container: debian:12
    needs: withdraw
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates bzip2
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: The tag names the version
        run: grep -F "project(faceup VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: mkdir dist && FACEUP_DIST="$PWD/dist" scripts/packages archive wheel
      - run: scripts/web test && cp build/web/index.html "dist/faceup-${GITHUB_REF_NAME#v}-board.html"
      - run: scripts/npm test && cp build/npm/faceup-*.tgz dist/
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      # It stays a draft until it has all its files.
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
              --notes "To play, download the file that ends in board.html and open it in a browser."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          gh release edit "$GITHUB_REF_NAME" --draft=false
