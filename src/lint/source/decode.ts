export type Encoding = 'utf8' | 'utf8-bom' | 'utf16le' | 'utf16be';

export interface Decoded {
  /** Without the byte-order mark; line ends are kept. */
  readonly text: string;
  readonly encoding: Encoding;
}

/** Like kubectl, takes UTF-16 when a byte-order mark announces it and UTF-8 otherwise. */
export function decode(bytes: Buffer): Decoded {
  const pairs = () => bytes.subarray(2, bytes.length - (bytes.length % 2));
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { text: pairs().toString('utf16le'), encoding: 'utf16le' };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    return { text: Buffer.from(pairs()).swap16().toString('utf16le'), encoding: 'utf16be' };
  }
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return { text: bytes.toString('utf8', hasMark ? 3 : 0), encoding: hasMark ? 'utf8-bom' : 'utf8' };
}

export function encode({ text, encoding }: Decoded): Buffer {
  if (encoding === 'utf8') return Buffer.from(text);
  const marked = `\uFEFF${text}`;
  if (encoding === 'utf8-bom') return Buffer.from(marked);
  return encoding === 'utf16le' ? Buffer.from(marked, 'utf16le') : Buffer.from(marked, 'utf16le').swap16();
}
