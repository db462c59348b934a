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
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'apps/dashboard/tsconfig.json', 'apps/worker/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    // Nest's model and option classes only describe shapes, and its buses want a promise from every handler.
    files: ['apps/api/src/**/*.ts', 'apps/worker/src/engine/*.ts', 'libs/{campaigns,engine,squads}/src/**/*.ts'],
    rules: {
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/require-await': 'off',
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
