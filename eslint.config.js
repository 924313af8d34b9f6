import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**'];

/** Each layer with the layers it may import. */
const LAYERS = {
  core: [],
  engine: ['core'],
  main: ['engine', 'core'],
  cli: ['engine', 'core'],
  preload: ['core'],
  renderer: ['core'],
};

const forbid = (layer, ...group) => ({
  files: [`src/${layer}/**/*.{ts,vue}`],
  ignores: TESTS,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [{ group, message: `Not in ${layer}: see docs/architecture.md.` }] },
    ],
  },
});

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // Also for .ts files, since the check for cycles follows their imports into .vue files.
  { files: ['**/*.{ts,vue}'], languageOptions: { parserOptions: { parser: typescript.parser } } },
  {
    files: ['src/**/*.{ts,vue}'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.vue'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'], 'vue-eslint-parser': ['.vue'] },
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'tsconfig.base.json' })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: Object.entries(LAYERS).map(([layer, allowed]) => ({
            target: `src/${layer}`,
            from: 'src',
            except: [layer, ...allowed].map((name) => `./${name}`),
          })),
        },
      ],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      eqeqeq: 'error',
    },
  },
  forbid('core', 'node:*', 'electron', 'vue', 'pinia', 'konva'),
  forbid('engine', 'electron', 'vue'),
  forbid('cli', 'vue'),
  forbid('renderer', 'node:*', 'electron', '@core/puzzles/parts', '@core/puzzles/*/solve'),
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
