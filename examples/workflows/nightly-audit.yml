# For .github/workflows/ in ONNX's repository. Set the variable ONNX_BISECT_SOURCE to the
# OWNER/NAME of the repository that holds onnx-bisect.
name: Fixes that the release branches lack

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        branch: ["1.23", "1.24"]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.ONNX_BISECT_SOURCE }}
          path: .onnx-bisect
          persist-credentials: false
      - uses: ./.onnx-bisect
        with:
          command: audit
          branch: ${{ matrix.branch }}
      - run: head --bytes=1000000 onnx-bisect-report/report.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: audit-${{ matrix.branch }}
          path: onnx-bisect-report
