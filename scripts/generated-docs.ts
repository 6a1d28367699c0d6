import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { globSync } from 'glob';

interface Renderer {
  render?(): Record<string, string> | Promise<Record<string, string>>;
}

/** The pages that are made from rules, catalogues and real output, by path. */
export async function generatedDocs(): Promise<Record<string, string>> {
  const pages: Record<string, string> = {};
  for (const path of globSync('scripts/docs/*.ts').sort()) {
    const renderer: Renderer = await import(pathToFileURL(resolve(path)).href);
    Object.assign(pages, await renderer.render?.());
  }
  return pages;
}
