import type { PuzzleId } from '../puzzles/ids';
import type { Methods } from './method';

const files = import.meta.glob<Methods>('../puzzles/*/methods.ts', { import: 'methods' });

export const loadMethods = (id: PuzzleId): Promise<Methods> =>
  files[`../puzzles/${id}/methods.ts`]();
