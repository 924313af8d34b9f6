import type { Random } from '../../design/random';
import type { GenerateContext, Generator, Profile } from '../../generator';
import { paint, withoutColumns, withoutRows } from '../../grid/edits';
import { areaOf, findSymbol, heightOf, makeGrid, neighbour, symbolAt } from '../../grid/grid';
import type { Grid } from '../../grid/grid';
import { cellsHolding } from '../../grid/shapes';
import { chequerSign, flipSign, moveEnd } from './edits';
import { JUDGE_SIDES } from './format';
import { GOAL, MINUS, PLUS, SHORTEST_SIDE, START } from './rules';
import { windingField } from './winding';

type Context = GenerateContext<Grid>;

const SIGNS = PLUS + MINUS;

const pickSide = ({ random, scale }: Context): number =>
  random.size(JUDGE_SIDES.least, JUDGE_SIDES.most, scale);

const anyCell = (field: Grid, random: Random): number => random.integer(0, areaOf(field) - 1);

/** A chequerboard with a share of its signs flipped: 0 is all open, and 0.5 is pure chance. */
function chequered(side: number, flippedShare: number, random: Random): Grid {
  const shift = random.integer(0, 1);
  return makeGrid(side, side, (row, column) =>
    chequerSign(row + shift, random.chance(flippedShare) ? column + 1 : column),
  );
}

/** Where both cells are the same, the field lacks A and the caller tries again. */
function withEnds(signs: Grid, start: number, goal: number): Grid {
  return paint(paint(signs, start, START), goal, GOAL);
}

function randomField(context: Context): Grid {
  const { random } = context;
  const signs = chequered(pickSide(context), random.fraction() * 0.45, random);
  const start = anyCell(signs, random);
  return withEnds(signs, start, (start + random.integer(1, areaOf(signs) - 1)) % areaOf(signs));
}

function edgeField({ random, scale }: Context): Grid {
  const { least, most } = JUDGE_SIDES;
  const side = random.pick([least, least + Math.round((most - least) * scale)]);
  const onlySign = random.pick(SIGNS);
  const signs = random.chance(0.3)
    ? makeGrid(side, side, () => onlySign)
    : chequered(side, random.pick([0, 0.2]), random);
  const last = side * side - 1;
  const [start, goal] = random.shuffled(
    random.pick([
      [0, 1],
      [0, 2],
      [0, last],
      [last - side, last],
      [side - 1, last - side + 1],
    ]),
  );
  return withEnds(signs, start, goal);
}

/** No step leads from a row to its copy, so two equal rows part A from B however open the rest is. */
function unsolvableField(context: Context): Grid {
  const { random } = context;
  const side = pickSide(context);
  const { rows } = chequered(side, random.fraction() * 0.25, random);
  const fault = random.integer(1, side - 3);
  const signs = { rows: rows.with(fault + 1, rows[fault]) };
  const [start, goal] = random.shuffled([
    random.integer(0, fault * side - 1),
    random.integer((fault + 2) * side, side * side - 1),
  ]);
  const field = withEnds(signs, start, goal);
  return random.chance(0.5)
    ? field
    : makeGrid(side, side, (row, column) => field.rows[column][row]);
}

/** One long winding road, or an open field with more simple paths than any program can try. */
function hardField(context: Context): Grid {
  const { random } = context;
  const side = pickSide(context);
  if (random.chance(0.7)) return windingField(side, random);
  return withEnds(chequered(side, 0.03, random), 0, side * side - 1);
}

/** Flips a cell or two neighbours, or now and then moves A or B. */
function tweak(field: Grid, random: Random): Grid {
  const cell = anyCell(field, random);
  if (random.chance(0.1)) return moveEnd(field, cell, random.pick([START, GOAL]));
  const flipped = flipSign(field, cell);
  const beside = random.chance(0.4) ? neighbour(field, cell, random.integer(0, 3)) : -1;
  return beside < 0 ? flipped : flipSign(flipped, beside);
}

/** Cuts a band of rows and a band of columns, since a field stays square. */
function* squareCuts(field: Grid): Iterable<Grid> {
  const side = heightOf(field);
  for (const band of bandWidths(side - SHORTEST_SIDE)) {
    const starts = new Set([side - band, 0, (side - band) >> 1]);
    for (let start = 0; side <= 12 && start <= side - band; start++) starts.add(start);
    for (const row of starts) {
      const cut = withoutRows(field, row, band);
      for (const column of starts) yield keepingEnds(field, withoutColumns(cut, column, band));
    }
  }
}

/** Even but for the last, since cutting an odd band out of a chequerboard closes it. */
function bandWidths(most: number): number[] {
  const widths = [];
  for (let pairs = most >> 2; pairs > 1; pairs >>= 1) widths.push(2 * pairs);
  return [...widths, 2, 1].filter((width) => width <= most);
}

/** An end that was cut away comes back in the nearest place, so that a cut is never wasted. */
function keepingEnds(field: Grid, cut: Grid): Grid {
  const [side, cutSide] = [heightOf(field), heightOf(cut)];
  const scaled = (place: number): number => Math.floor((place * cutSide) / side);
  return [START, GOAL].reduce((result, end) => {
    const cell = findSymbol(field, end);
    if (cell < 0 || findSymbol(result, end) >= 0) return result;
    return moveEnd(result, scaled(Math.floor(cell / side)) * cutSide + scaled(cell % side), end);
  }, cut);
}

const MAKERS: Record<Profile, (context: Context) => Grid> = {
  random: randomField,
  edge: edgeField,
  unsolvable: unsolvableField,
  hard: hardField,
};

export const generator: Generator<Grid> = {
  profiles: () => ['random', 'edge', 'unsolvable', 'hard'],
  generate: (profile, context) => MAKERS[profile](context),
  tweak,

  /** Simpler means a smaller side, and then closer to a plain chequerboard. */
  *simplify(field) {
    yield* squareCuts(field);
    const side = heightOf(field);
    const signs = cellsHolding(field, SIGNS);
    const isChequered = (cell: number): boolean =>
      symbolAt(field, cell) === chequerSign(Math.floor(cell / side), cell % side);
    const isMostlyChequered = 2 * signs.filter(isChequered).length >= signs.length;
    for (const cell of signs) {
      if (isChequered(cell) !== isMostlyChequered) yield flipSign(field, cell);
    }
  },
};
