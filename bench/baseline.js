// The baseline: what a linter costs that does nothing but put every file through `yaml`.
// Plain JavaScript, so that no loader's time is counted with it.
import { readdirSync, readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';

const files = readdirSync('.', { recursive: true }).filter((name) => name.endsWith('.yaml'));
console.log(files.reduce((count, name) => count + parseAllDocuments(readFileSync(name, 'utf8')).length, 0));
