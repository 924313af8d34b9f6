import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import manifest from './package.json' with { type: 'json' };

export const alias = { '@core': resolve('src/core'), '@engine': resolve('src/engine') };

// CommonJS starts faster than modules, and a sandboxed preload can be nothing else.
const output = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

/** The libraries and fonts are bundled, so their licences go along. */
const license = { fileName: 'third-party-licenses.md' };

export default defineConfig({
  main: {
    define: { __VERSION__: JSON.stringify(manifest.version) },
    resolve: { alias },
    build: {
      license,
      target: 'node20',
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          worker: 'src/engine/pool/worker.ts',
        },
        output,
      },
    },
  },
  preload: { resolve: { alias }, build: { externalizeDeps: false, rolldownOptions: { output } } },
  renderer: {
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      // The window imports at once the puzzles that a command loads on demand.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false, pluginTimings: false } },
    },
  },
});
