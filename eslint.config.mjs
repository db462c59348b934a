import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.spec.ts', '**/testing/**', 'test/**'];
const nodeAdapters = ['libs/event-store/src/{sqlite,eventstoredb}/**'];
const nodeGlobals = Object.keys(globals.node).filter((name) => !(name in globals['shared-node-browser']));
const pureLibs = ['libs/{game,timeline,v-sabotage,mandalorian}/**/*.ts'];

export default defineConfig(
  { ignores: ['**/dist', 'coverage', '**/generated.d.ts'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/bench/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.{ts,tsx,mts}'], extends: [typescript.configs.recommended] },
  {
    files: ['{apps,libs}/*/src/**/*.{ts,tsx}', 'apps/dashboard/explorer/*.{ts,tsx}'],
    ignores: tests,
    // The rules that need types are in .oxlintrc.json.
    extends: [typescript.configs.strict],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  { files: ['apps/dashboard/{src,explorer}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    // The engine and all below it must also run in a Web Worker.
    files: ['libs/**/*.ts'],
    ignores: [...tests, ...nodeAdapters],
    rules: {
      'no-restricted-globals': ['error', ...nodeGlobals],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TSQualifiedName[left.name="NodeJS"], TSTypeReference[typeName.name="Buffer"]',
          message: 'Only Node has this type.',
        },
        {
          selector: 'CallExpression[callee.property.name=/^(unref|refresh)$/]',
          message: 'Only Node’s timers have this method.',
        },
      ],
    },
  },
  {
    files: pureLibs,
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', ...nodeGlobals, 'Date', 'fetch', 'setTimeout', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
