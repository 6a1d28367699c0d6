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
  args:
    description: Further flags, separated by spaces or lines, such as "--platform talos"

runs:
  using: composite
  steps:
    - name: Build kvlint
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/cli.cjs || npm ci --include=dev --no-audit --no-fund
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
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
