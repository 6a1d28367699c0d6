export interface MaskedTemplate {
  /** As long as the template, so that offsets stay true. */
  readonly text: string;
  /** Some lines are there only under a condition. */
  readonly isConditional: boolean;
  /** An include, a loop or a whole generated block may add anything. */
  readonly isOpen: boolean;
}

// Jinja, Jinja with makejinja's delimiters, Go and Terraform. Each is bounded, so that an unclosed one costs little.
const COMMENT = /\{#[\s\S]{0,2000}?#\}|\{\{-? ?\/\*[\s\S]{0,2000}?\*\/ ?-?\}\}/;
const STATEMENT =
  /\{%[\s\S]{0,500}?%\}|#%.{0,500}?%#|%\{.{0,500}?\}|\{\{-?\s{0,9}(?:(?:if|else|end|range|with|define)\b|\$\w{1,99} ?:?=).{0,500}?\}\}/;
const EXPRESSION = /\{\{.{0,500}?\}\}|#\{.{0,500}?\}#|\$\{(?!\w{1,99}\}).{0,500}?\}/;
const MARKUP = new RegExp(`(${COMMENT.source})|(${STATEMENT.source})|${EXPRESSION.source}`, 'g');
const GENERATES = /\b(?:include|import|extends|for|range|template|block|call)\b/;
const LONE_VARIABLE = /^[ \t]*\$(?:\{\w+\}|_+)[ \t]*\r?$/gm;

const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

/** Makes YAML of a template without running it: statements become blanks, and expressions unresolved values. */
export function maskTemplate(template: string): MaskedTemplate {
  let isConditional = false;
  let isOpen = false;
  const masked = template.replace(MARKUP, (markup, comment?: string, statement?: string) => {
    if (comment === undefined && statement === undefined) return `$${'_'.repeat(markup.length - 1)}`;
    isConditional ||= statement !== undefined;
    isOpen ||= GENERATES.test(statement ?? '');
    return blank(markup);
  });
  const text = masked.replace(LONE_VARIABLE, (line) => {
    isOpen = true;
    return blank(line);
  });
  return { text, isConditional, isOpen };
}
