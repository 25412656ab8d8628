export const NAME_RULE = '1 to 12 ASCII letters';

export function isName(value: unknown): value is string {
  return typeof value === 'string' && /^[A-Za-z]{1,12}$/.test(value);
}
