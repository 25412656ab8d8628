export function signed(value: number, decimals: number): string {
  if (!Number.isFinite(value)) return value > 0 ? '+inf' : '-inf';
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : (value > 0 ? '+' : '-') + digits;
}
