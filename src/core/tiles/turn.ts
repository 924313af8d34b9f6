import { rotated } from './edits';
import { BLANK, DIRECTIONS, neighbour, type Layout } from './layout';

/** A way to look at a 3×3 tray from another side. */
export interface Turn {
  /** The real cell behind each cell as it is seen, and the real direction behind each direction. */
  readonly cells: Uint8Array;
  readonly directions: Uint8Array;
  /** Where the goal's blank is seen. */
  readonly blank: number;
}

const CELL_NUMBERS = '012345678';
const CENTRE = 4;
/** The centre, the bottom edge and the last corner: some turn takes any cell to one of them. */
const STANDARD_BLANKS = [CENTRE, 7, 8];

function turnFor(realBlank: number): Turn {
  let seen = CELL_NUMBERS;
  while (!STANDARD_BLANKS.includes(seen.indexOf(String(realBlank)))) seen = rotated(seen);
  const cells = Uint8Array.from(seen, Number);
  const aroundCentre = DIRECTIONS.map((direction) => neighbour(seen, CENTRE, direction));
  const directions = Uint8Array.from(aroundCentre, (cell) => aroundCentre.indexOf(cells[cell]));
  return { cells, directions, blank: cells.indexOf(realBlank) };
}

const TURNS = Array.from(CELL_NUMBERS, (_, cell) => turnFor(cell));

/** Turning start and goal alike changes no distance, so three tables serve all nine blanks. */
export const standardTurn = (goal: Layout): Turn => TURNS[goal.indexOf(BLANK)];
