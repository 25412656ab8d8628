import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';

export interface SyntaxFault {
  readonly offset: number;
  readonly cause: string;
}

type Code = ReturnType<typeof printParseErrorCode>;

const CAUSES: Partial<Record<Code, string>> = {
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'this number is incomplete',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon after the key',
  CommaExpected: 'expected a comma or a closing bracket',
  CloseBraceExpected: 'expected }',
  CloseBracketExpected: 'expected ]',
  UnexpectedEndOfString: 'this string has no closing quote',
  InvalidUnicode: 'this string has a bad \\u escape',
  InvalidEscapeCharacter: 'this string has a bad backslash escape',
  InvalidCharacter: 'this string holds a tab or another control character',
};

/** Where and why a text of JSON values in a row is broken, in words for whoever typed it. */
export function findSyntaxError(text: string): SyntaxFault {
  let start = 0;
  let error = firstError(text);
  // This code only means that another value follows.
  while (error.code === 'EndOfFileExpected') {
    start += error.offset;
    error = firstError(text.slice(start));
  }
  const offset = start + error.offset;
  const fault = describe(text, offset, text.slice(offset, offset + error.length), error.code);
  return { offset: fault.offset, cause: `broken JSON: ${fault.cause}` };
}

interface ParserError {
  readonly code?: Code;
  readonly offset: number;
  readonly length: number;
}

function firstError(text: string): ParserError {
  let first: ParserError = { offset: text.length, length: 0 };
  const stop = new Error('The first error is enough');
  const onError = (code: ParseErrorCode, offset: number, length: number): never => {
    first = { code: printParseErrorCode(code), offset, length };
    throw stop;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error !== stop) throw error;
  }
  return first;
}

function describe(text: string, offset: number, token: string, code?: Code): SyntaxFault {
  const here = (cause: string): SyntaxFault => ({ offset, cause });
  const before = text.slice(0, offset).trimEnd();

  if (token === '') {
    return { offset: before.length, cause: 'the input ends before the value is closed' };
  }
  if (/^(\/[/*]|#)/.test(token)) return here('a comment is not allowed');
  if (/^[\]}]/.test(token) && before.endsWith(',')) {
    return { offset: before.length - 1, cause: 'a trailing comma is not allowed' };
  }
  if (token === ',' && code === 'ValueExpected') {
    return here('this comma is not between two items of an array');
  }
  if (/^[\]}]/.test(token) && code === 'ValueExpected' && !before.endsWith(':')) {
    return here(`this ${token} closes nothing`);
  }
  const curly = curlyQuoteNear(text, offset, token);
  if (curly >= 0) return { offset: curly, cause: 'a curly quote must be a straight "' };
  if (token.startsWith("'")) return here('a single quote must be a double quote');
  if (token.startsWith('\u00a0')) return here('a no-break space must be a plain space');
  return here((code && CAUSES[code]) ?? `unexpected ${JSON.stringify(token.slice(0, 20))}`);
}

/** A string that is closed by a curly quote runs on to the next straight one, and fails there. */
function curlyQuoteNear(text: string, offset: number, token: string): number {
  const from = text[offset - 1] === '"' ? text.lastIndexOf('"', offset - 2) + 1 : offset;
  const index = text.slice(from, offset + token.length).search(/[‘’“”„]/);
  return index < 0 ? index : from + index;
}
