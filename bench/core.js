import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const CORE = join(import.meta.dirname, '..', 'src', 'core');

/**
 * Bundles modules of `src/core`, such as `'search/budget'`, and returns them in order. Each call
 * makes a fresh copy, with cold code and no table built.
 */
export async function importCore(...names) {
  const folder = mkdtempSync(join(tmpdir(), 'searchlight-bench-'));
  // Solvers load on demand, so their files must outlive this call.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const entry = join(folder, 'entry.js');
  const imports = names.map(
    (name, index) => `import * as module${index} from ${JSON.stringify(join(CORE, name))};`,
  );
  const modules = names.map((_, index) => `module${index}`).join(', ');
  writeFileSync(entry, `${imports.join('\n')}\nexport default [${modules}];\n`);
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir: join(folder, 'out'),
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'core.mjs', chunkFileNames: '[hash].mjs' } },
    },
  });
  return (await import(pathToFileURL(join(folder, 'out', 'core.mjs')))).default;
}
