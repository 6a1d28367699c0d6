import { stripVTControlCharacters } from 'node:util';
import { wordsOf } from './words.ts';

// A row of `kubectl describe` or `kubectl get events`, an error of kubectl or Helm, or a line of a log.
const NEW_EVENT =
  /^\s*(?:(?:\S+\s+){0,3}(?:Normal|Warning)\s+[A-Z]\w+\s|Error from server\b|The \w+ "|(?:- )?[Mm]essage:|"message":|\[?\d{4}[-/]\d\d[-/]\d\d[T ]|[EWIF]\d{4} \d)/;
const LONGEST_EVENT = 4000;

/** The separate messages in a paste, each on one line. `isKnown` helps to mend words that wrapping has cut. */
export function eventsIn(paste: string, isKnown: (word: string) => boolean): string[] {
  const events: string[] = [];
  let current = '';
  for (const line of withoutDescriptions(linesOf(paste))) {
    if (line.trim() === '' || NEW_EVENT.test(line) || current.length > LONGEST_EVENT) {
      events.push(current);
      current = '';
    }
    const rest = line.trim();
    current += isCut(current, rest, isKnown) ? rest : ` ${rest}`;
  }
  return [...events, current].map((event) => event.replace(/\s+/g, ' ').trim()).filter(Boolean);
}

function linesOf(paste: string): string[] {
  return stripVTControlCharacters(paste)
    .replace(/\\[nt]/g, ' ')
    .replace(/[\u2500-\u257f]/g, ' ')
    .split(/\r\n?|\n/);
}

/** What `kubectl describe` prints above the events is no message, but for that of a failed container. */
function withoutDescriptions(lines: readonly string[]): string[] {
  const end = lines.findLastIndex((line) => /^\s*Events:/.test(line));
  let isDescription = false;
  return lines.map((line, index) => {
    if (/^Name:\s/.test(line) && index < end) isDescription = true;
    const isHeading = /^\s*(?:Events:\s*(?:<none>)?$|Type\s+Reason\s|-{4}\s|(?:NAMESPACE\s+)?LAST SEEN\s)/.test(line);
    if (/^\s*Events:/.test(line)) isDescription = false;
    return isHeading || (isDescription && !/^\s*Message:/.test(line)) ? '' : line;
  });
}

function isCut(before: string, after: string, isKnown: (word: string) => boolean): boolean {
  const [head] = /[a-z0-9'’]*$/i.exec(before.slice(-60)) ?? [];
  const [tail] = /^[a-z0-9'’]*/i.exec(after) ?? [];
  if (!head || !tail) return false;
  const isWord = (text: string) => wordsOf(text).every(isKnown);
  return isWord(head + tail) && !(isWord(head) && isWord(tail) && Math.min(head.length, tail.length) > 1);
}

const NAME = '([a-z0-9][a-z0-9.-]{0,252})(?=["\\s/]|$)';
const NAME_PATTERNS: Readonly<Record<string, readonly string[]>> = {
  NAMESPACE: [`^Namespace: +${NAME}`, `assigned ${NAME}/`, `for claim "${NAME}/`],
  POD: [`^Name: +${NAME}(?=(?:\\n.*){1,6}\\nNode:)`, `assigned [\\w-]+/${NAME}`, `\\spod/${NAME}`],
  CLAIM: [`persistentvolumeclaim[ /]"?${NAME}`, `^Name: +${NAME}(?=\\n.*\\nStorageClass:)`, `ClaimName: +${NAME}`],
  VOLUME: ['(pvc-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})', `for volume "${NAME}`],
  NODE: [`^Node: +${NAME}`, `assigned \\S+ to ${NAME}`],
};

/** The objects that a paste names beyond doubt, by the placeholder that stands for them in commands. */
export function namesIn(paste: string): Map<string, string> {
  const text = linesOf(paste).join('\n');
  const names = new Map<string, string>();
  for (const [placeholder, patterns] of Object.entries(NAME_PATTERNS)) {
    const found = patterns.map(
      (pattern) => new Set([...text.matchAll(new RegExp(pattern, 'gm'))].map(([, name]) => name)),
    );
    const [name, rival] = found.find(({ size }) => size > 0) ?? [];
    if (name && !rival) names.set(placeholder, name);
  }
  return names;
}
