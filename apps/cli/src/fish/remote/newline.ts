import { Option } from 'commander';

export function newlineOption(): Option {
  return new Option(
    '--no-newline',
    'send no newline after a value, for peers that cannot read one',
  );
}
