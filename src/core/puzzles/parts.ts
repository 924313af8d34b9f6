import type { ZodMiniType } from 'zod/mini';
import type { Generator } from '../generator';
import type { Solver } from '../solver';
import type { PuzzleId } from './ids';

// The parts of a puzzle that load on demand: a command pays for those it uses, the window for none.

const solvers = import.meta.glob<Solver>('./*/solve.ts', { import: 'solver' });
const generators = import.meta.glob<Generator>('./*/generate.ts', { import: 'generator' });
const schemas = import.meta.glob<ZodMiniType>('./*/schema.ts', { import: 'schema' });

export const loadSolver = (id: PuzzleId): Promise<Solver> => solvers[`./${id}/solve.ts`]();

export const loadGenerator = (id: PuzzleId): Promise<Generator> =>
  generators[`./${id}/generate.ts`]();

/** Accepts exactly the boards, drafts included, that the puzzle's other functions can take. */
export const loadSchema = (id: PuzzleId): Promise<ZodMiniType> => schemas[`./${id}/schema.ts`]();
