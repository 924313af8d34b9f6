import * as z from 'zod/mini';
import { Refusal } from '../locales/phrase';
import { sayFailure as say } from '../protocol/failure';
import { formatOf, loadPuzzle } from '../puzzles/catalog';
import { PUZZLE_IDS } from '../puzzles/ids';
import { loadSchema } from '../puzzles/parts';
import { describeLocated, locate } from '../text/location';
import { quote } from '../text/reader';
import type { Suite } from './suite';

const VERSION = 1;

const optionalText = z.optional(z.string());
const caseShape = z.object({
  name: optionalText,
  note: optionalText,
  board: z.unknown(),
  typed: optionalText,
  storedAnswer: z.optional(z.object({ line: z.string(), format: z.string() })),
});

/** The boards are left to the puzzle's own schema. */
const suiteShape = z.object({
  puzzle: z.enum(PUZZLE_IDS),
  format: z.string(),
  tests: z.array(z.strictObject({ name: z.string(), cases: z.array(caseShape) })),
});

/** Indented JSON with its keys in a fixed order, so that a small edit is a small diff. */
export function writeSuite({ puzzle, format, tests }: Suite): string {
  const ordered = tests.map(({ name, cases }) => ({
    name,
    cases: cases.map(({ name, note, board, typed, storedAnswer }) => ({
      name: name || undefined,
      note: note || undefined,
      board,
      typed,
      storedAnswer,
    })),
  }));
  return `${JSON.stringify({ searchlight: VERSION, puzzle, format, tests: ordered }, null, '\t')}\n`;
}

async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    // The built-in parser does not always say where it stopped.
    const { visit } = await import('jsonc-parser');
    function onError(_code: number, offset: number): never {
      const found = quote(text.slice(offset, offset + 40).split(/\r?\n/)[0]);
      throw new Refusal(
        describeLocated(
          locate(text, offset, found ? say('suiteNotJson', { found }) : say('suiteCutShort')),
        ),
      );
    }
    visit(text, { onError }, { disallowComments: true });
    return onError(0, 0);
  }
}

function damagedAt(path: readonly PropertyKey[]): Refusal {
  return new Refusal(say('suiteDamaged', { place: z.core.toDotPath(path) }));
}

export async function readSuite(text: string): Promise<Suite> {
  const json = await parseJson(text);
  const version = z.object({ searchlight: z.int().check(z.positive()) }).safeParse(json)
    .data?.searchlight;
  if (version === undefined) throw damagedAt(['searchlight']);
  if (version > VERSION) throw new Refusal(say('suiteTooNew', { version }));
  return checkSuite(json);
}

/** Refuses anything but a suite whose boards all fit its puzzle. */
export async function checkSuite(json: unknown): Promise<Suite> {
  const { data: suite, error } = suiteShape.safeParse(json);
  if (!suite) throw damagedAt(error.issues[0].path);
  formatOf(await loadPuzzle(suite.puzzle), suite.format);
  const schema = await loadSchema(suite.puzzle);
  suite.tests.forEach(({ cases }, test) => {
    const damaged = cases.findIndex(({ board }) => !schema.safeParse(board).success);
    if (damaged >= 0) throw damagedAt(['tests', test, 'cases', damaged, 'board']);
  });
  return suite;
}
