import { writeFileSync } from 'node:fs';
import { generate } from './build/generate.ts';
import { generatedDocs } from './generated-docs.ts';

await generate();
for (const [path, text] of Object.entries(await generatedDocs())) writeFileSync(path, text);
