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
    # Publishing is a choice: a push does it only once Pages is on, under Settings.
    if: github.event.repository.has_pages || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install --prefer-binary .
      - name: Build the workshop
        run: python tools/workshop/build.py output/workshop
      - name: Build the site and the kits with this site's address in every code
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          options=(--content content --layouts layouts --base-url "$BASE_URL")
          bitcoinlumbus-print build "${options[@]}"
          bitcoinlumbus-print verify
          bitcoinlumbus-print export site "${options[@]}" --workshop output/workshop
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
