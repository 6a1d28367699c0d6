name: kvlint
description: Finds Kubernetes storage that will fail, and changes that lose data, before they are merged
branding: { icon: hard-drive, color: blue }

inputs:
  paths:
    description: Files, folders or globs, one per line
    default: .
  base:
    description: The revision or folder to compare with. "auto" is the base of the pull request or merge queue; "none" compares with nothing.
    default: auto
  fail-on:
    description: error, warning or never. Defaults to the config file's, or else error.
  sarif-file:
    description: Also write a SARIF report here
  markdown-file:
    description: Also write the job summary here, to post it as a comment
  pull:
    description: With "true", fetch the remote charts and render them. A change uses only repositories that its base names.
    default: "false"
  args:
    description: Further flags, separated by spaces or lines, such as "--platform talos"

runs:
  using: composite
  steps:
    - name: Look for a built kvlint
      id: copy
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action-copy.sh"
    - name: Restore an earlier build
      id: cache
      if: steps.copy.outputs.key
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.copy.outputs.folder }}
        key: ${{ steps.copy.outputs.key }}
    - name: Build kvlint
      if: steps.copy.outputs.key && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --no-audit --no-fund
    # Saved at once: at the end of a job that findings have failed, it would not be.
    - name: Save the build
      if: steps.copy.outputs.key && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.copy.outputs.folder }}
        key: ${{ steps.copy.outputs.key }}
    - name: Restore the charts
      id: charts
      if: inputs.pull == 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/kvlint-cache/kvlint/charts
        key: kvlint-charts-${{ github.sha }}
        restore-keys: kvlint-charts-
    - name: Run kvlint
      shell: bash
      # Inputs reach the script as variables and never as its text, so that none can become a command.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_MARKDOWN_FILE: ${{ inputs.markdown-file }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_PULL: ${{ inputs.pull }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
    - name: Save the charts, also after findings
      if: ${{ !cancelled() && steps.charts.outcome == 'success' && steps.charts.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/kvlint-cache/kvlint/charts
        key: ${{ steps.charts.outputs.cache-primary-key }}
