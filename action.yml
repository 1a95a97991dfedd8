name: onnx-bisect
description: Fail when a change to ONNX brings a bug back, or list the fixes that a branch lacks.

inputs:
  command:
    description: "`check` or `audit`."
    default: check
  repo:
    description: A clone of ONNX with its whole history, a URL, or `published`.
    default: .
  at:
    description: "For `check`: a REF, pull/123, a working tree or a wheel file."
    default: .
  base:
    description: "For `check`: what to compare with. If it is empty, every repro must pass."
    default: HEAD^
  repros:
    description: "For `check`: models, scripts or folders of them, one on each line."
    default: ""
  known:
    description: "For `check`: also run the real bugs that ship with onnx-bisect."
    default: "true"
  branch:
    description: "For `audit`: a release line such as 1.17, or any REF."
    default: ""
  until:
    description: "For `audit`: the last commit to consider."
    default: main
  list-only:
    description: "For `audit`: list what is missing, and try no pick."
    default: "false"
  output:
    description: The folder for the report, junit.xml and the picks.
    default: onnx-bisect-report

runs:
  using: composite
  steps:
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/onnx-bisect
        # A cache cannot be changed, so each run saves a new one, and starts from the newest.
        key: onnx-bisect-${{ runner.arch }}-${{ inputs.command }}-${{ inputs.branch }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: |
          onnx-bisect-${{ runner.arch }}-${{ inputs.command }}-${{ inputs.branch }}-
          onnx-bisect-${{ runner.arch }}-

    - name: Let bubblewrap make user namespaces
      if: runner.environment == 'github-hosted'
      shell: bash
      run: |
        if grep -qs 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns; then
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
        fi

    - name: onnx-bisect ${{ inputs.command }}
      shell: bash
      # Inputs reach the script as variables, so that no branch's name is read as a command.
      env:
        ONNX_BISECT_HOME: ${{ runner.temp }}/onnx-bisect
        ONNX_BISECT_SANDBOX: require
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_REPO: ${{ inputs.repo }}
        INPUT_AT: ${{ inputs.at }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_REPROS: ${{ inputs.repros }}
        INPUT_KNOWN: ${{ inputs.known }}
        INPUT_BRANCH: ${{ inputs.branch }}
        INPUT_UNTIL: ${{ inputs.until }}
        INPUT_LIST_ONLY: ${{ inputs.list-only }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action"

    # A pull request's code has been built and run in this home, so no other run may start from it.
    - if: >-
        !cancelled()
        && (github.event_name == 'push' || github.event_name == 'schedule')
        && !contains(inputs.at, 'pull/') && !contains(inputs.base, 'pull/')
        && !contains(inputs.branch, 'pull/') && !contains(inputs.until, 'pull/')
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/onnx-bisect
        key: ${{ steps.cache.outputs.cache-primary-key }}
