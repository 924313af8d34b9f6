import type { Format } from '../format';
import { phrases, Refusal, type Phrase } from '../locales/phrase';
import type { texts } from '../locales/core/catalog';
import type { PuzzleTexts } from '../locales/puzzle-texts';
import type { Puzzle } from '../puzzle';
import { PUZZLE_IDS, type PuzzleId } from './ids';

const say = phrases<typeof texts>('core/catalog');
const puzzles = import.meta.glob<Puzzle>('./*/index.ts', { import: 'puzzle' });

export function loadPuzzle(id: PuzzleId): Promise<Puzzle> {
  return puzzles[`./${id}/index.ts`]();
}

export function loadAllPuzzles(): Promise<Puzzle[]> {
  return Promise.all(PUZZLE_IDS.map(loadPuzzle));
}

/** The format of that name, or the original judge's. */
export function formatOf<Board>(puzzle: Puzzle<Board>, name?: string): Format<Board> {
  if (name === undefined) return puzzle.formats[0];
  const format = puzzle.formats.find((candidate) => candidate.name === name);
  if (format) return format;
  const known = puzzle.formats.map((candidate) => candidate.name).join(', ');
  throw new Refusal(say('unknownFormat', { name, puzzle: puzzle.id, known }));
}

/** One of the texts that every puzzle has. */
export function about(id: PuzzleId, code: keyof PuzzleTexts): Phrase {
  return { topic: `puzzles/${id}`, code };
}

export const judgeOf = ({ judge }: Format): Phrase => say('judge', { name: judge });
