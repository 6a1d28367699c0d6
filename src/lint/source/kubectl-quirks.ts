const VALUE_START = /^( *)((?:- +)*)(?:[^\s#"'[{][^\n#]*?:[ \t]+|"[^"\n]*":[ \t]+)?(?:[&!]\S* +)*(["'[{|>])/;
const FLOW_TOKEN = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"|(?<=^|[\s,:[{])'[^']*(?:''[^']*)*'|(?<=\s)#[^\r\n]*|[[\]{}]/g;

/**
 * kubectl accepts quoted strings and flow collections whose later lines are indented too little, and a comment straight
 * after one. YAML 1.2 does not. This puts each on one line, without moving any character, so that offsets still hold.
 */
export function asKubectlReadsIt(text: string): string {
  let result = '';
  let blockParent: number | undefined;
  while (result.length < text.length) {
    const start = result.length;
    const line = text.slice(start, text.indexOf('\n', start) + 1 || undefined);
    const isInBlock = blockParent !== undefined && (line.trim() === '' || line.search(/\S/) > blockParent);
    const [lead = '', indent = '', dashes = '', opener] = (!isInBlock && VALUE_START.exec(line.slice(0, 2000))) || [];
    if (!isInBlock) blockParent = undefined;
    if (opener === '|' || opener === '>') {
      blockParent = indent.length + (lead.includes(':') ? dashes.length : Math.max(0, dashes.lastIndexOf('-')));
    }
    if (opener === undefined || blockParent !== undefined) {
      result += line;
      continue;
    }
    const value = flattened(text.slice(start + lead.length - 1));
    if (value === undefined) return result + text.slice(start);
    result += lead.slice(0, -1) + value;
    const rest = text.slice(result.length, text.indexOf('\n', result.length) + 1 || undefined);
    result += rest.replace(/^#[^\r\n]*/, blank);
  }
  return result;
}

const blank = (text: string): string => ' '.repeat(text.length);

/** The quoted string or flow collection at the start of the text, on one line. Undefined when it is never closed. */
function flattened(text: string): string | undefined {
  let value = '';
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(FLOW_TOKEN)) {
    if (depth === 0 && index > 0) return undefined;
    value += text.slice(value.length, index) + (token[0] === '#' ? blank(token) : token);
    depth += '[{'.includes(token) ? 1 : ']}'.includes(token) ? -1 : 0;
    if (depth === 0) return value.replace(/[\r\n]/g, ' ');
  }
  return undefined;
}
