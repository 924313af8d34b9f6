import type { Command } from 'commander';
import { about, loadAllPuzzles } from '@core/puzzles/catalog';
import { methodNames } from '@core/search/run-method';
import { print, words } from '../terminal';

async function list({ json }: { json?: boolean }): Promise<void> {
  const rows = await Promise.all(
    (await loadAllPuzzles()).map(async ({ id, formats }) => ({
      id,
      name: await words(about(id, 'name')),
      formats: formats.map(({ name }) => name),
      methods: await methodNames(id),
    })),
  );
  if (json) return print(`${JSON.stringify(rows, null, 2)}\n`);
  for (const { id, name, formats, methods } of rows) {
    print(`${id}: ${name}\n  formats: ${formats.join(', ')}\n  methods: ${methods.join(', ')}\n`);
  }
}

export function register(program: Command): void {
  program
    .command('list')
    .description('list the puzzles with their formats and methods')
    .option('--json', 'print JSON')
    .action(list);
}
