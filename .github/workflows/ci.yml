name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    # The format and the lint findings depend on the tools' versions, so they are pinned by release.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: >-
          apt-get update &&
          apt-get install -y --no-install-recommends git ca-certificates curl bzip2
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: scripts/test --all --label-regex system
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist/

  macos:
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: brew install jansson minizip libyaml cmark-gfm pcre2 expat gumbo-parser http-parser cmocka pkgconf
      - run: cmake -S . -B build -DFFWD_TESTS=ON && cmake --build build -j 3
      - run: ctest --test-dir build --output-on-failure --label-regex portable

  windows:
    runs-on: windows-latest
    timeout-minutes: 20
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p jansson:p minizip:p libyaml:p cmark-gfm:p cmocka:p
            pcre2:p expat:p gumbo-parser:p http-parser:p python:p
      - run: cmake -S . -B build -G Ninja -DFFWD_TESTS=ON && cmake --build build
      - run: ctest --test-dir build --output-on-failure --label-regex portable

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
