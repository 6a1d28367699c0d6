import { readFileSync } from 'node:fs';

/** The files that docs/ci.md tells users to copy, by name. */
export const CI_EXAMPLES = Object.fromEntries(
  Array.from(readFileSync('docs/ci.md', 'utf8').matchAll(/^```\w+ title="(.+)"\n([\s\S]*?)^```$/gm), (match) =>
    match.slice(1),
  ),
);
