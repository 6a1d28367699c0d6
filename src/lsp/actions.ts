import { type CodeAction, CodeActionKind, TextEdit } from 'vscode-languageserver/node';
import { lineEnd, lineStart, type Place } from '../lint/core/position.ts';
import { candidatesFor } from '../lint/fix/candidates.ts';
import { Draft } from '../lint/fix/draft.ts';
import type { FileSplice } from '../lint/fix/plan.ts';
import { IGNORE } from '../lint/suppress/directive.ts';
import { groupBy } from '../lint/util/collections.ts';
import { printable } from '../lint/util/escape.ts';
import { diagnosticOf } from './diagnostics.ts';
import { rangeOf, type UriOf } from './places.ts';
import { placeOf, type Result, type Session } from './session.ts';

/** The finding's fix, if the command line would make it, and a comment that silences it. */
export function actionsFor(result: Result, session: Session, uriOf: UriOf): CodeAction[] {
  const { finding, run } = result;
  const action = (title: string, splices: readonly FileSplice[], isPreferred = false): CodeAction => {
    const byFile = [...groupBy(splices, ({ file }) => uriOf(file.path))];
    const editOf = (splice: FileSplice) => TextEdit.replace(rangeOf({ file: splice.file, span: splice }), splice.text);
    return {
      title: printable(title),
      kind: CodeActionKind.QuickFix,
      isPreferred,
      diagnostics: [diagnosticOf(result, uriOf)],
      edit: { changes: Object.fromEntries(byFile.map(([uri, own]) => [uri, own.map(editOf)])) },
    };
  };

  const actions: CodeAction[] = [];
  const isFixable = finding.fix && session.isSettled && session.isFixable(result);
  const [candidate] = isFixable ? candidatesFor([finding], run, new Draft(session.project.fs), []) : [];
  if (finding.fix && candidate) {
    const isSafe = finding.fix.safety === 'safe';
    actions.push(action(`Fix${isSafe ? '' : ', and review'}: ${finding.fix.description}`, candidate.splices, isSafe));
  }
  const place = placeOf(result);
  const comment = place && commentAbove(place, `${IGNORE} ${finding.rule}: TODO give the reason`);
  if (comment) actions.push(action(`Ignore ${finding.rule} with a reason`, [comment]));
  return actions;
}

function commentAbove({ file, span }: Place, comment: string): FileSplice | undefined {
  const start = lineStart(file.text, span.start);
  const line = file.text.slice(start, lineEnd(file.text, start));
  // JSON has no comments, and a template would join this line to the one above.
  if (/^\s*\{\s*"/.test(file.text) || /^\s*\{\{-/.test(line)) return undefined;
  const indent = /^ */.exec(line)?.[0];
  return { file, start, end: start, text: `${indent}# ${comment}${file.text.includes('\r\n') ? '\r\n' : '\n'}` };
}
