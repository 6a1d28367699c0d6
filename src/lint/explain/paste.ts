import { stripVTControlCharacters } from 'node:util';
import { unique } from '../util/collections.ts';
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

/** What `kubectl describe` prints above the events is no message, but for a failure and a deletion that is held up. */
function withoutDescriptions(lines: readonly string[]): string[] {
  const isHeldUp = lines.some((line) => /^Status:\s+Terminating/.test(line));
  const deletion = isHeldUp ? lines.filter((line) => /^(?:Status|Finalizers|Used By|Mounted By):/.test(line)) : [];
  let isDescription = false;
  const rest = lines.map((line) => {
    if (/^Name:\s/.test(line)) isDescription = true;
    if (/^\s*Events:|\b(?:Normal|Warning)\s+[A-Z]\w+\s/.test(line)) isDescription = false;
    const isHeading = /^\s*(?:Events:\s*(?:<none>)?$|Type\s+Reason\s|-{4}\s|(?:NAMESPACE\s+)?LAST SEEN\s)/.test(line);
    return isHeading || deletion.includes(line) || (isDescription && !/^\s*Message:/.test(line)) ? '' : line;
  });
  return [...rest, '', ...deletion];
}

function isCut(before: string, after: string, isKnown: (word: string) => boolean): boolean {
  const [head] = /[a-z0-9'\u2019]*$/i.exec(before.slice(-60)) ?? [];
  const [tail] = /^[a-z0-9'\u2019]*/i.exec(after) ?? [];
  if (!head || !tail) return false;
  const isWord = (text: string) => wordsOf(text).every(isKnown);
  return isWord(head + tail) && !(isWord(head) && isWord(tail) && Math.min(head.length, tail.length) > 1);
}

const NAME = '([a-z0-9][a-z0-9.-]{0,252})(?=["\\s/]|$)';
/** The object that `kubectl describe` is about, told by a line that only its kind has. */
const described = (sign: string) => `^Name: +${NAME}(?=(?:\\n(?!Name:).*){0,80}?\\n(?:${sign}))`;
const NAME_PATTERNS: Readonly<Record<string, readonly string[]>> = {
  NAMESPACE: [
    `^Namespace: +${NAME}`,
    `assigned ${NAME}/`,
    `(?:[Cc]laim|[Pp]od|PVC)[ =]"${NAME}/`,
    `in namespace "?${NAME}`,
    `kubectl .* (?:-n|--namespace)[ =]${NAME}`,
    `^${NAME} +\\d\\w* +(?:Normal|Warning) `,
  ],
  POD: [
    described('Node:|Controlled By:|Containers:|Service Account:|.* FailedScheduling '),
    `^(?:Used|Mounted) By: +${NAME}`,
    `assigned [\\w-]+/${NAME}`,
    `(?:^|\\s)[Pp]od/${NAME}`,
    `[Pp]od[ =]"[\\w-]+/${NAME}`,
    `kubectl describe pods? ${NAME}`,
  ],
  CLAIM: [
    `persistentvolumeclaims?(?: "|/)${NAME}`,
    described('Used By:|Mounted By:|Finalizers:.*pvc-protection|StorageClass:.*\\nStatus:.*\\nVolume:'),
    `ClaimName: +${NAME}`,
    `(?:[Cc]laim|PVC)[ =]"[\\w-]+/${NAME}`,
    `PersistentVolumeClaim "${NAME}`,
    `^${NAME} +Terminating +\\S+ +\\d`,
  ],
  VOLUME: [
    '(pvc-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})',
    described('Reclaim Policy:|Finalizers:.*pv-protection'),
    `^Volume: +${NAME}`,
    `for volume "${NAME}`,
  ],
  NODE: [
    `^Node: +${NAME}`,
    `assigned \\S+ to ${NAME}`,
    `(?:on|to) node "${NAME}`,
    `CSINode ${NAME}`,
    `kubelet, ${NAME}`,
  ],
  CLASS: [`StorageClass "${NAME}`, `^StorageClass: +${NAME}`],
  // No command takes these.
  OTHER: [
    `(?:secret|configmap|storageclass\\.storage\\.k8s\\.io) "${NAME}" not found`,
    `The [A-Z]\\w+ "${NAME}" is invalid`,
    `used by pod\\(s\\) ${NAME}`,
    `create volume "${NAME}`,
  ],
};

export interface Names {
  readonly all: ReadonlySet<string>;
  /** The objects that are named beyond doubt, by the placeholder that stands for them in commands. */
  readonly certain: ReadonlyMap<string, string>;
}

export function namesIn(paste: string): Names {
  const text = linesOf(paste).join('\n');
  const [all, certain] = [new Set<string>(), new Map<string, string>()];
  for (const [placeholder, patterns] of Object.entries(NAME_PATTERNS)) {
    const found = patterns.map((pattern) =>
      unique(Array.from(text.matchAll(new RegExp(pattern, 'gm')), ([, name = '']) => name)),
    );
    for (const name of found.flat()) all.add(name);
    const [name, rival] = found.find(({ length }) => length > 0) ?? [];
    if (name && !rival) certain.set(placeholder, name);
  }
  return { all, certain };
}
