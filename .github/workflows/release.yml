name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  manifest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that Cargo.toml has this version and this address
        run: |
          for line in "version = \"${GITHUB_REF_NAME#v}\"" \
            "repository = \"$GITHUB_SERVER_URL/$GITHUB_REPOSITORY\""; do
            grep -qixF "$line" Cargo.toml || { echo "::error::Cargo.toml needs $line"; exit 1; }
          done

  test:
    needs: manifest
    uses: ./.github/workflows/test.yml

  macos:
    needs: manifest
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add {x86_64,aarch64}-apple-darwin
      - run: cargo build --locked --profile dist --target={x86_64,aarch64}-apple-darwin
      - run: target/aarch64-apple-darwin/dist/beast check levels
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/*-apple-darwin/dist/beast
          if-no-files-found: error

  downloads:
    needs: [test, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: macos
          path: target
      - run: .github/release/build
      - name: Publish
        run: >
          gh release create "$GITHUB_REF_NAME" target/downloads/* --verify-tag
          --title "Beast ${GITHUB_REF_NAME#v}"
          --notes "[What is new, and how to upgrade]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/changelog.md)"
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - run: assets/web/build
        env:
          BEAST_SITE: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: assets/web/site
      - id: deploy
        uses: actions/deploy-pages@v4
