import { diffChars } from 'diff';

const BASE_85 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~';
const BYTES_IN_LINE = 52;
const [MOST_COPIED, MOST_INSERTED] = [0xffff, 0x7f];

/** The body of a git patch that names the unchanged bytes by their offsets, and so holds only those that it inserts. */
export function binaryPatch(before: Buffer, after: Buffer): string[] {
  const { deflateSync } = process.getBuiltinModule('node:zlib');
  const delta = Buffer.from(deltaOf(before, after));
  const lines = chunksOf(deflateSync(delta), BYTES_IN_LINE).map(lineOf);
  return [`index ${blobId(before)}..${blobId(after)}`, 'GIT binary patch', `delta ${delta.length}`, ...lines, ''];
}

function blobId(content: Buffer): string {
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

/** As in a pack file: both sizes, then instructions to copy and to insert. */
function deltaOf(before: Buffer, after: Buffer): number[] {
  const sizeOf = (size: number): number[] => (size < 0x80 ? [size] : [(size & 0x7f) | 0x80, ...sizeOf(size >> 7)]);
  const delta = [...sizeOf(before.length), ...sizeOf(after.length)];
  let offset = 0;
  for (const { value, added, removed } of diffChars(before.toString('latin1'), after.toString('latin1'))) {
    for (const chunk of chunksOf(Buffer.from(value, 'latin1'), added ? MOST_INSERTED : MOST_COPIED)) {
      const { length } = chunk;
      if (added) delta.push(length, ...chunk);
      else if (!removed) delta.push(0xbf, offset, offset >> 8, offset >> 16, offset >> 24, length, length >> 8);
      if (!added) offset += length;
    }
  }
  return delta;
}

/** A letter for the length, then five digits for every four bytes. */
function lineOf(bytes: Buffer): string {
  const groups = chunksOf(bytes, 4).map((group) => {
    const number = Buffer.concat([group], 4).readUInt32BE();
    return [4, 3, 2, 1, 0].map((place) => BASE_85[Math.floor(number / 85 ** place) % 85]).join('');
  });
  return `${BASE_85[9 + bytes.length]}${groups.join('')}`;
}

function chunksOf(bytes: Buffer, size: number): Buffer[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
}
