import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { translate } from '@core/locales/translate';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import { Budget } from '@core/search/budget';
import { readCases } from '@core/text/read-cases';
import { buildProgram } from '../../programs/program';
import { Reference } from '../reference';
import { contestOf } from '../trial';

const builtTables = new Map();

const context = {
  emit() {},
  isCancelled: () => false,
  budget: (options) => new Budget(options),
  tables: async (specs) =>
    specs.map((spec) => {
      if (!builtTables.has(spec.name)) {
        builtTables.set(spec.name, new Uint8Array(spec.bytes));
        spec.build(builtTables.get(spec.name), new Budget());
      }
      return builtTables.get(spec.name);
    }),
};

/** Runs the real jobs, but in this thread. */
const pool = { lanes: 2, run: (job, request) => job.run(request, context) };

export const english = (phrase) => phrase && translate(phrase, 'en');

export const faultyProgram = (id) => join(import.meta.dirname, 'programs', `${id}.c`);

export async function referenceFor(id, formatName) {
  const puzzle = await loadPuzzle(id);
  return new Reference(pool, puzzle, formatOf(puzzle, formatName));
}

export function casesIn(reference, text) {
  return reference.solve(readCases(reference.puzzle, reference.format, text).boards);
}

export async function contestFor(id, source, { format, seconds = 10, ...options } = {}) {
  const program = await buildProgram(source, options);
  onTestFinished(program.dispose);
  return contestOf(await referenceFor(id, format), program, seconds);
}
