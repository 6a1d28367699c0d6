/** Each is well above what public repositories hold. docs/input.md states them for users. */
export const LIMITS = {
  fileBytes: 32 * 2 ** 20,
  /** Of one document that has to be parsed. The API server refuses requests over 3 MiB. */
  documentCharacters: 16 * 2 ** 20,
  nesting: 200,
  /** Values that aliases may add to one document. */
  aliasExpansion: 1_000_000,
} as const;
