/** The code blocks under one `##` heading of a rule's page. */
function blocksUnder(page, heading) {
  const section = page.split(/^## /m).find((part) => part.startsWith(`${heading}\n`)) ?? '';
  return [...section.matchAll(/^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm)].map(([, language, title, text]) => ({
    language,
    file: title ?? 'manifests.yaml',
    text,
  }));
}

function applyDiff(text, diff) {
  let patched = `\n${text}`;
  for (const hunk of diff.split(/^@@.*\n/m)) {
    const lines = hunk.split('\n').slice(0, -1);
    const without = (sign) => `\n${lines.flatMap((line) => (line[0] === sign ? [] : [`${line.slice(1)}\n`])).join('')}`;
    if (!patched.includes(without('+'))) throw new Error(`the diff does not apply to the failing example:\n${hunk}`);
    patched = patched.replace(without('+'), () => without('-'));
  }
  return patched.slice(1);
}

function example(blocks, start) {
  const result = { files: { ...start.files }, args: start.args };
  for (const { language, file, text } of blocks) {
    if (language === 'sh') result.args = text.trim().split(/\s+/).slice(1);
    else if (language === 'diff') result.files[file] = applyDiff(result.files[file], text);
    else if (language !== 'text') result.files[file] = text;
  }
  return result;
}

/** The repaired example is the failing one with its `diff` blocks applied and its other blocks replacing files. */
export function examplesOn(page) {
  const failing = example(blocksUnder(page, 'Failing'), { files: {}, args: ['.'] });
  return { failing, repaired: example(blocksUnder(page, 'Repaired'), failing) };
}
