name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/guesswork
            ~/.cargo/registry
            target
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      # With micromamba present, the scripts install prebuilt tools instead of compiling them.
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/test
        env:
          CHROMIUM: google-chrome

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: |
            ~/.cache/guesswork
            ~/.cargo/registry
            target
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - uses: mamba-org/setup-micromamba@v2
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/build "$BASE_PATH"
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
