const KIND_LINE = /(?<=^|\n)kind:[ \t]+(["']?)([A-Z][A-Za-z0-9]{3,})\1(?:[ \t]+#[^\r\n]*|[ \t]*)(?=\r?\n|$)/;
const START_MARKER = /^---(?:[ \t]+#.*|[ \t]*)\r?$/;
// Only lines that cannot open a quoted scalar or a flow collection may come before the kind.
const SAFE_LINE = /^(?:[ \t]*#.*|apiVersion:[ \t]+(["']?)[\w./-]+\1[ \t]*|[ \t]*)\r?$/;
// An indented line that continues the value, or a later line that could be or bring in another top-level kind.
const CONTINUATION = /^\s*\n[ \t]+[^\s#]/;
const RIVAL = /\n(?:kind[ \t]*:|[^A-Za-z \t\r\n#-])/;

/** The top-level `kind` of a document where that is certain without parsing, and otherwise undefined. */
export function sniffKind(text: string): string | undefined {
  const match = KIND_LINE.exec(text);
  if (!match || /^(?:true|false|null)$/i.test(match[2] ?? '')) return undefined;
  const isPrefaceSafe = text
    .slice(0, match.index)
    .split('\n')
    .every((line, index) => SAFE_LINE.test(line) || (index === 0 && START_MARKER.test(line)));
  const rest = text.slice(match.index + match[0].length);
  return isPrefaceSafe && !CONTINUATION.test(rest) && !RIVAL.test(rest) ? match[2] : undefined;
}
