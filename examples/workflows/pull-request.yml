# For .github/workflows/ in ONNX's repository. Set the variable ONNX_BISECT_SOURCE to the
# OWNER/NAME of the repository that holds onnx-bisect.
name: Known bugs stay fixed

on:
  pull_request:
  # A pull request only reads the cache. The runs on main fill it.
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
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
      # A pull request is checked out as its merge, whose first parent is the target branch.
      - uses: ./.onnx-bisect
        with:
          at: .
          base: HEAD^
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: onnx-bisect
          path: onnx-bisect-report
