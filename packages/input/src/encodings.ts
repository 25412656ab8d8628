interface Encoding {
  /** As in the Encoding Standard. */
  readonly name: string;
  /** What people know it by. */
  readonly title: string;
  /** The detector's names for it. */
  readonly detectedAs: readonly string[];
}

/** The encodings on offer: Unicode's, and every code page in which Windows saves text. */
export const ENCODINGS: readonly Encoding[] = [
  { name: 'utf-8', title: 'Unicode', detectedAs: ['ascii', 'utf-8', 'utf-8-sig'] },
  // The detector often gets the byte order of JSON wrong, so with no mark it is that of Windows.
  { name: 'utf-16le', title: 'Unicode', detectedAs: ['utf-16', 'utf-16-le', 'utf-16-be'] },
  { name: 'utf-16be', title: 'Unicode', detectedAs: [] },
  { name: 'windows-1252', title: 'Western European', detectedAs: ['cp1252'] },
  { name: 'windows-1250', title: 'Central European', detectedAs: ['cp1250'] },
  { name: 'windows-1251', title: 'Cyrillic', detectedAs: ['cp1251'] },
  { name: 'windows-1253', title: 'Greek', detectedAs: ['cp1253'] },
  { name: 'windows-1254', title: 'Turkish', detectedAs: ['cp1254'] },
  { name: 'windows-1255', title: 'Hebrew', detectedAs: ['cp1255'] },
  { name: 'windows-1256', title: 'Arabic', detectedAs: ['cp1256'] },
  { name: 'windows-1257', title: 'Baltic', detectedAs: ['cp1257'] },
  { name: 'windows-1258', title: 'Vietnamese', detectedAs: ['cp1258'] },
  { name: 'windows-874', title: 'Thai', detectedAs: ['cp874'] },
  { name: 'shift_jis', title: 'Japanese', detectedAs: ['cp932'] },
  { name: 'gb18030', title: 'Simplified Chinese', detectedAs: ['gb18030'] },
  { name: 'big5', title: 'Traditional Chinese', detectedAs: ['big5hkscs'] },
  { name: 'euc-kr', title: 'Korean', detectedAs: ['cp949'] },
];
