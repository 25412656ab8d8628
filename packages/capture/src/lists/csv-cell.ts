import { escapeControls } from '@proj/common';

const FORMULA = /^\s*[=+\-@]/;
/** A spreadsheet may cut cells at a semicolon or a tab, as well as at a comma. */
const NEEDS_QUOTES = /[",;\t\n\ufeff]|^ | $/;

/** A value as a cell that a spreadsheet takes for what it is. */
export function formatCell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.replace(/[^\n\t]+/g, escapeControls);
  if (FORMULA.test(text)) return inQuotes(`'${text}`);
  return NEEDS_QUOTES.test(text) ? inQuotes(text) : text;
}

function inQuotes(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
