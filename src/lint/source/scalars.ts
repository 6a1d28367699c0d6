export type ScalarValue = string | number | boolean | null;

const words = (text: string, value: ScalarValue) => text.split(' ').map((word) => [word, value] as const);
const KEYWORDS = new Map<string, ScalarValue>([
  ...words('y Y yes Yes YES on On ON true True TRUE', true),
  ...words('n N no No NO off Off OFF false False FALSE', false),
  ...words('~ null Null NULL', null),
  ['', null],
]);
const INTEGER = /^([-+]?)(?:0[xX]([\da-fA-F]+)|0[oO]?([0-7]+)|0[bB]([01]+))$/;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;

/** An unquoted scalar as kubectl reads it: `no` is false and `0644` is octal, but dates and `12:30` stay strings. */
export function resolvePlain(text: string): ScalarValue {
  if (text.length <= 5) {
    const keyword = KEYWORDS.get(text);
    if (keyword !== undefined) return keyword;
  }
  const first = text.charCodeAt(0);
  const mayBeNumber = (first >= 48 && first <= 57) || first === 43 || first === 45 || first === 46;
  if (!mayBeNumber) return text;
  const digits = text.replaceAll('_', '');
  const integer = INTEGER.exec(digits);
  if (integer) {
    const [, sign, hex, octal, binary = ''] = integer;
    const size = hex ? Number.parseInt(hex, 16) : octal ? Number.parseInt(octal, 8) : Number.parseInt(binary, 2);
    return sign === '-' ? -size : size;
  }
  return DECIMAL.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text;
}
