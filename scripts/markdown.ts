export function table(heads: readonly string[], rows: readonly (readonly (string | undefined)[])[]): string {
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** One or several names as code. */
export function code(names: string | readonly string[] | undefined): string {
  return [names ?? []]
    .flat()
    .map((name) => `\`${name}\``)
    .join(', ');
}
