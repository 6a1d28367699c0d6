import { readFileSync } from 'node:fs';
import { main } from '../../src/cli/main.ts';
import { diskHost } from '../../src/lint/host/disk.ts';

const CONSOLE_BLOCK = /^```console\n\$ kvlint (.+)\n[\s\S]*?^```$/gm;

async function outputOf(args: string): Promise<string> {
  let output = '';
  const print = (text: string) => {
    output += text;
  };
  const readStdin = async () => Buffer.alloc(0);
  await main(args.split(' '), { host: diskHost(), env: {}, isInteractive: false, readStdin, out: print, err: print });
  return output;
}

/** Fills each `console` block of the README with what its command really prints. */
export async function render(): Promise<Record<string, string>> {
  let readme = readFileSync('README.md', 'utf8');
  for (const [block, args = ''] of readme.matchAll(CONSOLE_BLOCK)) {
    const fresh = `\`\`\`console\n$ kvlint ${args}\n${await outputOf(args)}\`\`\``;
    readme = readme.replace(block, () => fresh);
  }
  return { 'README.md': readme };
}
