import {
  type Diagnostic,
  defineRule,
  type Field,
  formatPath,
  type Json,
  quoted,
  setTo,
  spellingOf,
  violationsIn,
} from '../../src/lint/engine/api.ts';
import { shortName, undecodable, willRefuse } from '../common/validation/refusal.ts';

const WORDS: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'a boolean',
  integer: 'a whole number',
  number: 'a number',
  object: 'a mapping',
  string: 'a string',
};

export default defineRule({
  severity: 'error',
  summary: 'A storage field has a value of the wrong type, such as an unquoted parameter',
  symptoms: [
    'cannot be handled as a *: json: cannot unmarshal * into Go struct field * of type *',
    'failed to create typed patch object *: expected string, got &value.valueUnstructured*',
    'error validating data: ValidationError(*): invalid type for *: got *, expected *',
  ],
  check({ cluster, report }) {
    for (const { at, written, expected } of violationsIn(cluster.target.resources, 'wrong-type')) {
      const actual = Array.isArray(written) ? 'array' : typeof written;
      const wanted = expected.map((type) => WORDS[type]).join(' or ');
      const field = formatPath(at.path.filter((key) => typeof key === 'string'));
      const [from, into] = [actual, expected[0]].map((type) => (type === 'boolean' ? 'bool' : type));
      report({
        at,
        label: `read as ${WORDS[actual]}`,
        message: willRefuse(at, `${shortName(at)} must be ${wanted}, not ${WORDS[actual]}`),
        symptom: undecodable(at, `json: cannot unmarshal ${from} into Go struct field ${field} of type ${into}`),
        ...(repair(at, written, expected) ?? { help: `Write ${wanted}, and check the indentation.` }),
      });
    }
  },
});

function repair(at: Field, written: Json, [type]: readonly string[]): Pick<Diagnostic, 'help' | 'fix'> | undefined {
  if (type === 'array' && typeof written !== 'boolean') {
    const isOneWord = typeof written === 'string' && !/[\s,]/.test(written);
    const help = 'Write it as a list, with a dash before each item.';
    return { help, fix: isOneWord ? setTo(at, [written], 'safe', `write ${quoted(at, [written])}`) : undefined };
  }
  if (type === 'string' && typeof written !== 'object') {
    const spelt = spellingOf(at);
    const text = spelt ?? String(written);
    return {
      help: quoted(at, text) === JSON.stringify(text) ? `Quote the value: "${text}".` : 'Put the value in quotes.',
      fix: spelt === undefined ? undefined : setTo(at, spelt, 'safe', 'quote the value'),
    };
  }
  if (typeof written !== 'string') return undefined;
  if (type === 'boolean' && /^(?:true|false)$/i.test(written))
    return { help: 'Remove the quotes.', fix: setTo(at, written.toLowerCase() === 'true', 'safe') };
  if (type !== 'integer' || !/^\d{1,15}$/.test(written)) return undefined;
  const isMode = /^(?:defaultMode|mode)$/.test(at.key);
  return isMode ? repairMode(at, written) : { help: 'Remove the quotes.', fix: setTo(at, Number(written), 'safe') };
}

/** An export has these in decimal, as the API server prints them. */
const USUAL_MODES = '400 440 444 500 550 555 600 640 644 660 664 700 750 755 770 775 777'.split(' ');

/** Whoever quotes a mode writes it as chmod takes it, in octal. Without its quotes, 400 would be decimal: 0620. */
function repairMode(at: Field, written: string): Pick<Diagnostic, 'help' | 'fix'> {
  const isDecimal = !written.startsWith('0') && USUAL_MODES.includes(Number(written).toString(8));
  const mode = isDecimal ? Number(written) : Number(`0o${written}`);
  if (!(mode <= 0o777)) return { help: 'Write a mode from 0 to 0777, without quotes.' };
  const octal = mode.toString(8).padStart(4, '0');
  return {
    help: `Write ${octal} with its leading zero and without quotes, or the decimal ${mode}.`,
    fix: setTo(at, mode, isDecimal ? 'unsafe' : 'safe', `write ${mode}, which is mode ${octal}`),
  };
}
