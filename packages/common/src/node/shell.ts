/** The text as one word of the system's shell, in quotes only if it needs them. */
export function shellWord(text: string): string {
  if (/^[\w./:=@+-]+$/.test(text)) return text;
  return process.platform === 'win32' ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
