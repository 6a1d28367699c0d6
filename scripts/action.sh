#!/usr/bin/env bash
# The body of action.yml.
set -euo pipefail

# Prints the commit that the change under test starts from, having fetched it if need be.
event_base() {
  local base=$EVENT_BASE depth=
  if [[ $GITHUB_EVENT_NAME == pull_request && $(git rev-parse HEAD) == "$GITHUB_SHA" ]]; then
    # The checkout is a trial merge, and its first parent may be newer than the event's base.
    base=$(git cat-file commit HEAD | sed -n '2s/^parent //p')
  fi
  if ! git cat-file -e "$base^{commit}" 2>/dev/null; then
    [[ $(git rev-parse --is-shallow-repository) == true ]] && depth=1
    # If this fails, kvlint says which commit it lacks.
    git fetch --quiet --no-tags ${depth:+--depth=1} origin "$base" >&2 || true
  fi
  git merge-base "$base" HEAD 2>/dev/null || echo "$base"
}

case $INPUT_BASE in
  auto) base=${EVENT_BASE:+$(event_base)} ;;
  none) base= ;;
  *) base=$INPUT_BASE ;;
esac

summary=$(mktemp)
trap 'rm -f "$summary"' EXIT
args=(--format=github "--output=markdown=$summary")
[[ -z $base ]] || args+=("--base=$base")
[[ -z $INPUT_FAIL_ON ]] || args+=("--fail-on=$INPUT_FAIL_ON")
[[ -z $INPUT_SARIF_FILE ]] || args+=("--output=sarif=$INPUT_SARIF_FILE")
[[ -z $INPUT_MARKDOWN_FILE ]] || args+=("--output=markdown=$INPUT_MARKDOWN_FILE")
set -o noglob
for word in $INPUT_ARGS; do args+=("$word"); done
args+=(--)
while IFS= read -r path; do [[ -z $path ]] || args+=("$path"); done <<<"$INPUT_PATHS"

status=0
node "$GITHUB_ACTION_PATH/bin/kvlint.js" "${args[@]}" || status=$?
cat "$summary" >>"$GITHUB_STEP_SUMMARY"
exit "$status"
