/** The source of a module that imports these entry points, and exports them by name. */
export function entriesModule(entries: readonly string[]): string {
  const imports = entries.map((entry, index) => `import * as entry${index} from '${entry}';\n`);
  const fields = entries.map((entry, index) => `  '${entry}': entry${index},\n`);
  return `${imports.join('')}export const entries = {\n${fields.join('')}};\n`;
}
