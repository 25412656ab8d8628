import { escapeControls, escapeMarkup } from '../text.js';

/** One case of a check, as a report shows it. */
export interface TestResult {
  /** What it is listed under. */
  readonly name: string;
  /** Why it did not pass. It is absent if it did. */
  readonly failure?: {
    /** What kind of failure it is, such as `crashed`. */
    readonly kind: string;
    /** One line for people. */
    readonly message: string;
    /** All that there is to say, in several lines. */
    readonly details: string;
  };
}

/** Returns the tests as one suite in JUnit's XML, which CI servers read. */
export function formatJunit(tests: readonly TestResult[], suite = 'check'): string {
  const failures = tests.filter(({ failure }) => failure).length;
  const totals = attributes({ name: suite, tests: tests.length, failures, errors: 0 });
  const cases = tests.flatMap(({ name, failure }) => {
    const opening = `    <testcase ${attributes({ name, classname: suite })}`;
    if (!failure) return [`${opening}/>`];
    const { kind: type, message, details } = failure;
    const text = byLine(details, escapeMarkup);
    return [
      `${opening}>`,
      `      <failure ${attributes({ type, message })}>${text}</failure>`,
      '    </testcase>',
    ];
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...cases,
    '  </testsuite>',
    '</testsuites>',
  ].join('\n');
}

/** Returns the tests as Gradescope's `results.json`, with one point for each. */
export function formatGradescope(tests: readonly TestResult[]): string {
  const score = tests.filter(({ failure }) => !failure).length;
  const results = {
    score,
    output: `${score} passed, ${tests.length - score} failed`,
    // Any other format would take what a program printed for HTML or Markdown.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: tests.map(({ name, failure }) => ({
      name: escapeControls(name),
      score: failure ? 0 : 1,
      max_score: 1,
      status: failure ? 'failed' : 'passed',
      output: failure && byLine(failure.details, escapeControls),
    })),
  };
  return JSON.stringify(results, undefined, 2);
}

function attributes(values: Readonly<Record<string, string | number>>): string {
  return Object.entries(values).map(([key, value]) => `${key}="${escapeMarkup(String(value))}"`)
    .join(' ');
}

function byLine(text: string, escape: (line: string) => string): string {
  return text.split('\n').map(escape).join('\n');
}
