const KIND_LINE = /^kind:[ \t]+(["']?)([A-Za-z][A-Za-z0-9]*)\1[ \t]*(?:[ \t]#.*)?\r?$/m;
// Only lines that cannot open a quoted scalar or a flow collection may come before the kind.
const SAFE_PREFACE = /^(?:(?:[ \t]*#.*|---[ \t]*(?:#.*)?|apiVersion:[ \t]+(["']?)[\w./-]+\1[ \t]*|[ \t]*)\r?\n)*$/;
// A later line that could be, or could bring in, another top-level kind.
const RIVAL = /\n(?:kind[ \t]*:|[^A-Za-z \t\r\n#-])/;

/** The top-level `kind` of a document where that is certain without parsing, and otherwise undefined. */
export function sniffKind(text: string): string | undefined {
  const match = KIND_LINE.exec(text);
  if (!match || match.index > 10_000 || !SAFE_PREFACE.test(text.slice(0, match.index))) return undefined;
  return RIVAL.test(text.slice(match.index)) ? undefined : match[2];
}
