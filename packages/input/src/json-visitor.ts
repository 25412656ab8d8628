import type { ParsedTokenInfo } from '@streamparser/json';
import TokenType from '@streamparser/json/utils/types/tokenType.js';
import { type JsonFault, JsonScanner } from './json-scanner.js';
import { type Place, START } from './place.js';

/** The start of a value, at any depth. It holds good only while the visitor is being called. */
export interface JsonNode {
  /** The keys and indices that lead to it from the top-level value that it is in. */
  readonly path: readonly (string | number)[];
  /** An array or an object is given empty. What it holds is visited next. */
  readonly value: unknown;
  readonly place: () => Place;
}

/**
 * Visits every value in a text of JSON values without building any, so that memory does not grow
 * with the text. It stops at the first fault, and returns it.
 */
export function visitJson(
  texts: Iterable<string>,
  visit: (node: JsonNode) => void,
): JsonFault | undefined {
  const scanner = new VisitingScanner(visit);
  for (const text of texts) {
    scanner.write(text);
    if (scanner.fault) return scanner.fault;
  }
  scanner.end();
  return scanner.fault;
}

class VisitingScanner extends JsonScanner {
  private readonly visit: (node: JsonNode) => void;
  /** An index for each open array, and a key for each open object. */
  private readonly path: (string | number)[] = [];
  private expects: 'value' | 'key' | 'colon' | 'comma' = 'value';
  private isJustOpened = false;
  private hasOldText = false;

  constructor(visit: (node: JsonNode) => void) {
    super(START);
    this.visit = visit;
  }

  protected nesting(): number {
    return this.path.length;
  }

  protected onWritten(): void {
    this.hasOldText = true;
  }

  protected onToken(info: ParsedTokenInfo): void {
    const { token, value } = info;
    const { path, expects, isJustOpened } = this;
    const last = path.length - 1;
    const step = path[last];
    this.isJustOpened = false;

    if (token === TokenType.RIGHT_BRACKET || token === TokenType.RIGHT_BRACE) {
      const isMatched = typeof step === (token === TokenType.RIGHT_BRACKET ? 'number' : 'string');
      requireSyntax(isMatched && (isJustOpened || expects === 'comma'));
      path.pop();
      this.endValue();
    } else if (token === TokenType.COMMA) {
      requireSyntax(expects === 'comma');
      if (typeof step === 'number') path[last] = step + 1;
      this.expects = typeof step === 'number' ? 'value' : 'key';
    } else if (token === TokenType.COLON) {
      requireSyntax(expects === 'colon');
      this.expects = 'value';
    } else if (token === TokenType.STRING && expects === 'key') {
      path[last] = String(value);
      this.expects = 'colon';
    } else {
      requireSyntax(expects === 'value');
      this.startValue(info);
    }
  }

  private startValue({ token, value, offset }: ParsedTokenInfo): void {
    const { path } = this;
    const place = (): Place => this.keepFrom(offset);
    if (this.hasOldText) this.keepFrom(offset);

    const isArray = token === TokenType.LEFT_BRACKET;
    if (isArray || token === TokenType.LEFT_BRACE) {
      this.visit({ path, value: isArray ? [] : {}, place });
      path.push(isArray ? 0 : '');
      this.requireNesting(offset);
      this.expects = isArray ? 'value' : 'key';
      this.isJustOpened = true;
    } else {
      this.visit({ path, value, place });
      this.endValue();
    }
  }

  private endValue(): void {
    this.expects = this.path.length > 0 ? 'comma' : 'value';
  }

  /** Drops the text before the value that starts at this offset, and returns its place. */
  private keepFrom(offset: number): Place {
    this.dropUntil(offset);
    this.keptContext = this.path.map((step) => (typeof step === 'number' ? '[' : '{"":')).join('');
    this.hasOldText = false;
    return this.keptPlace;
  }
}

function requireSyntax(isRight: boolean): void {
  if (!isRight) throw new SyntaxError('This token is out of place');
}
