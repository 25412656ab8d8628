import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/test/**'];
const ASSEMBLY = 'packages/fish-engine/assembly/**/*.ts';
const impure = (name) => ({ name, message: 'Libraries are pure: take it as an argument.' });

export default defineConfig(
  globalIgnores(['**/dist', '**/coverage', 'docs/api', '.stryker-tmp']),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/scripts/**'],
    // tsc checks these files, and knows Node's globals.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['**/src/**/*.{ts,tsx}', 'scripts/**/*.ts', ASSEMBLY],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', {
        considerDefaultExhaustiveForUnions: true,
      }],
    },
  },
  {
    files: [ASSEMBLY],
    rules: {
      // In AssemblyScript a type argument chooses the code, an enum is an integer, an override takes
      // every parameter, and an operator needs a class.
      '@typescript-eslint/no-unnecessary-type-parameters': 'off',
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', {
        argsIgnorePattern: '^_',
        varsIgnorePattern: '^_',
      }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowStaticOnly: true }],
    },
  },
  {
    // Their compiler settings already leave out Node and the DOM.
    files: ['packages/*/src/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', impure('Date'), impure('globalThis')],
      'no-restricted-properties': ['error', {
        object: 'Math',
        property: 'random',
        message: 'Take a seed as an argument.',
      }],
    },
  },
);
