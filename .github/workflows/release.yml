name: Release

# An immutable release takes files only as a draft, and a draft starts no workflow. So a tag or a
# run by hand makes the release here. One published in the browser gets its kits afterwards.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      tag:
        description: The release's tag, such as v3.1.0
        required: true
  release:
    types: [published]

permissions:
  contents: read

# Publishing in the browser can also push the tag, which starts a second run.
concurrency:
  group: release-${{ inputs.tag || github.ref_name }}

env:
  TAG: ${{ inputs.tag || github.ref_name }}

jobs:
  test:
    uses: ./.github/workflows/ci.yml
    with:
      linux-only: true

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # With every tag.
          fetch-depth: 0
      - name: Refuse a tag of another commit
        run: |
          tagged=$(git rev-parse --quiet --verify "refs/tags/$TAG^{commit}") || exit 0
          if [[ $tagged != "$GITHUB_SHA" ]]; then
            echo "::error::The tag $TAG is on another commit. Run the workflow from that tag, or give a new one."
            exit 2
          fi
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        if: github.event.repository.has_pages
        uses: actions/configure-pages@v6
      - run: python -m pip install --prefer-binary .
      - name: Build and verify the kits of every language
        env:
          # Empty without Pages. The codes then open game.yaml's base_url, or else the sources.
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          shopt -s globstar nullglob
          options=(--content content --layouts layouts ${BASE_URL:+--base-url "$BASE_URL"})
          mkdir assets
          bitcoinlumbus-print build "${options[@]}"
          bitcoinlumbus-print verify
          for translation in content/translations/*.po; do
            language=$(basename "$translation" .po)
            bitcoinlumbus-print build "${options[@]}" --language "$language" --output "output-$language"
            bitcoinlumbus-print verify --output "output-$language"
            cp "output-$language/manifest.json" "assets/manifest-$language.json"
          done
          bitcoinlumbus-print export site "${options[@]}"
          # A ZIP's name holds its language. Should two be the same even so, one cp refuses them.
          cp output/manifest.json output/public/**/zip/*.zip assets
      - name: Attach the kits, then publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          release() { gh release view "$TAG" --json "$1" --jq ".$1$2"; }
          if ! immutable=$(release isImmutable 2>"$RUNNER_TEMP/why"); then
            grep -q "release not found" "$RUNNER_TEMP/why" || { cat "$RUNNER_TEMP/why"; exit 1; }
            # Makes a draft, uploads to it, and only then publishes.
            gh release create "$TAG" assets/* --target "$GITHUB_SHA" --generate-notes
          elif [[ $immutable == false ]]; then
            draft=$(release isDraft)
            gh release upload "$TAG" assets/* --clobber
            if [[ $draft == true ]]; then
              gh release edit "$TAG" --target "$GITHUB_SHA" --draft=false
            fi
          else
            attached=$(release assets "[].name")
            if ! grep -qxF manifest.json <<<"$attached"; then
              echo "::error::$TAG was published without kits and is immutable, so it takes no files. Run the Release workflow with a new tag, under Actions, or push one that starts with v."
              exit 1
            fi
            echo "$TAG is immutable and has its kits already."
          fi
