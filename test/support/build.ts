import { bundle } from '../../scripts/build/bundle.ts';
import { generate } from '../../scripts/build/generate.ts';

/** Tests must see the present rules, schemas and catalogues, not those of the last build. */
export default async function build() {
  await generate();
  await bundle();
}
