import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { globSync } from 'glob';
import type { Modules } from './generate.ts';

/** A rule is registered by having a page: rules/<stage>/<id>.md beside <id>.ts. */
export function ruleModules(): Modules {
  const pages = globSync('rules/*/*.md', { posix: true }).sort();
  const imports = pages.map((page, index) => `import rule${index} from '../../${page.replace(/md$/, 'ts')}';`);
  const texts = Object.fromEntries(pages.map((page) => [basename(page, '.md'), readFileSync(page, 'utf8')]));
  const entries = pages.map((page, index) => {
    const [, stage] = page.split('/');
    return `{ id: '${basename(page, '.md')}', stage: '${stage}', ...rule${index} }`;
  });
  return {
    'rules.ts': [
      "import type { Rule } from '../lint/engine/rule.ts';",
      ...imports,
      `export const rules: readonly Rule[] = [${entries.join(', ')}];\n`,
    ].join('\n'),
    'pages.ts': `export const pages: Readonly<Record<string, string>> = ${JSON.stringify(texts)};\n`,
  };
}
