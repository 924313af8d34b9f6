import type { Random } from '../../design/random';
import type { GenerateContext, Generator, Profile } from '../../generator';
import { cuts, place, withoutColumns, withoutRows } from '../../grid/edits';
import { areaOf, findSymbol, heightOf, makeGrid, neighbour, widthOf } from '../../grid/grid';
import type { Grid } from '../../grid/grid';
import { cellsHolding, digLabyrinth } from '../../grid/shapes';
import type { Answer } from '../../outcome';
import { compareCosts, isIllegal, type Cost } from '../../puzzle';
import { Budget } from '../../search/budget';
import { flipGround, movePiece } from './edits';
import { judgeSides } from './format';
import { BOX, FLOOR, PLAYER, ROCK, rules, TARGET } from './rules';
import { solver } from './solve';

type Context = GenerateContext<Grid>;

const PIECES = [PLAYER, BOX, TARGET];
/** Below this side, hardly a maze lets the box turn a corner. */
const SHORTEST_ROOMY_SIDE = 3;
const TRIES = 20;

function solve(maze: Grid, wantsMoves = false): Answer {
  return solver.solve(maze, rules.start(maze), { budget: new Budget(), wantsMoves, tables: [] });
}

function costOf(maze: Grid): Cost {
  const answer = solve(maze);
  return answer.kind === 'solved' ? answer.cost : [0, 0];
}

/** The ground must have three cells or more. */
function withPieces(ground: Grid, random: Random): Grid {
  const cells = new Set<number>();
  while (cells.size < PIECES.length) cells.add(random.integer(0, areaOf(ground) - 1));
  return [...cells].reduce((maze, cell, index) => movePiece(maze, cell, PIECES[index]), ground);
}

function scattered(height: number, width: number, rockShare: number, random: Random): Grid {
  const ground = makeGrid(height, width, () => (random.chance(rockShare) ? ROCK : FLOOR));
  return withPieces(ground, random);
}

function pickSides({ random, scale, format }: Context): [number, number] {
  const side = (): number => random.size(SHORTEST_ROOMY_SIDE, judgeSides(format).most, scale);
  return [side(), side()];
}

/** The first of a few tries that has the wanted kind of answer. */
function tryFor(kind: Answer['kind'], make: () => Grid): Grid | undefined {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const maze = make();
    if (solve(maze).kind === kind) return maze;
  }
  return undefined;
}

function randomMaze(context: Context): Grid {
  const { random } = context;
  const make = (): Grid => scattered(...pickSides(context), random.fraction() * 0.35, random);
  // Left to chance, most small mazes would be impossible.
  return (random.chance(0.8) ? tryFor('solved', make) : undefined) ?? make();
}

function edgeMaze({ random, scale, format }: Context): Grid {
  const { least, most } = judgeSides(format);
  const long = Math.max(3, Math.round(most * scale));
  const [height, width] = random.shuffled(
    random.pick([
      [least, 3],
      [least, long],
      [2, long],
      [long, long],
    ]),
  );
  const rockShare = random.pick([0, 0, 0, 0.1, 1]);
  const make = (): Grid => scattered(height, width, rockShare, random);
  return (random.chance(0.6) ? tryFor('solved', make) : undefined) ?? make();
}

/** Where it can, one rock away from a solvable maze, so that no glance settles it. */
function unsolvableMaze(context: Context): Grid {
  const { random } = context;
  for (;;) {
    const maze = randomMaze(context);
    if (solve(maze).kind === 'unsolvable') return maze;
    const blocked = tryFor('unsolvable', () => flipGround(maze, anyCell(maze, random)));
    if (blocked) return blocked;
  }
}

/** Climbs towards long answers, which are full of detours and of cells that the box crosses twice. */
function hardMaze(context: Context): Grid {
  const { random } = context;
  const [height, width] = pickSides(context);
  const isDug = digLabyrinth(height, width, random);
  const wallShare = 0.3 + random.fraction() * 0.4;
  const ground = makeGrid(height, width, (row, column) =>
    isDug(row, column) || !random.chance(wallShare) ? FLOOR : ROCK,
  );
  let maze = tryFor('solved', () => withPieces(ground, random)) ?? randomMaze(context);
  let cost = costOf(maze);
  for (let tries = 50 + areaOf(maze); tries > 0; tries--) {
    const tweaked = tweak(maze, random);
    const tweakedCost = costOf(tweaked);
    if (compareCosts(tweakedCost, cost) >= 0) [maze, cost] = [tweaked, tweakedCost];
  }
  return maze;
}

const anyCell = (maze: Grid, random: Random): number => random.integer(0, areaOf(maze) - 1);

function tweak(maze: Grid, random: Random): Grid {
  const cell = anyCell(maze, random);
  if (random.chance(0.15)) return movePiece(maze, cell, random.pick(PIECES));
  const flipped = flipGround(maze, cell);
  // Two neighbours at once can shift a wall, which one flip at a time would breach or close.
  const beside = random.chance(0.4) ? neighbour(maze, cell, random.integer(0, 3)) : -1;
  return beside < 0 ? flipped : flipGround(flipped, beside);
}

/** The same maze begun later, or ended sooner, on its best route. */
function* partsOfRoute(maze: Grid): Iterable<Grid> {
  const answer = solve(maze, true);
  if (answer.kind !== 'solved') return;
  const bare = { rows: maze.rows.map((row) => row.replace(/[SB]/g, FLOOR)) };
  let position = rules.start(maze);
  const passed = new Set([position.box, findSymbol(maze, TARGET)]);
  for (const move of answer.moves ?? []) {
    const step = rules.apply(maze, position, move);
    if (isIllegal(step)) return;
    position = step.state;
    yield place(place(bare, position.player, PLAYER, FLOOR), position.box, BOX, FLOOR);
    if (!passed.has(position.box)) yield place(maze, position.box, TARGET, FLOOR);
    passed.add(position.box);
  }
}

const MAKERS: Record<Profile, (context: Context) => Grid> = {
  random: randomMaze,
  edge: edgeMaze,
  unsolvable: unsolvableMaze,
  hard: hardMaze,
};

export const generator: Generator<Grid> = {
  profiles: () => ['random', 'edge', 'unsolvable', 'hard'],
  generate: (profile, context) => MAKERS[profile](context),
  tweak,

  /** Simpler means a smaller area, then a cheaper answer, then fewer rocks. */
  *simplify(maze) {
    yield* cuts(maze);
    if (PIECES.every((piece) => findSymbol(maze, piece) >= 0)) yield* partsOfRoute(maze);
    for (const cell of cellsHolding(maze, ROCK)) yield flipGround(maze, cell);
    if (Math.min(heightOf(maze), widthOf(maze)) === 1) return;
    // A row and a column together keep the balance between two routes that either alone would tip.
    for (let row = 0; row < heightOf(maze); row++) {
      for (let column = 0; column < widthOf(maze); column++) {
        yield withoutColumns(withoutRows(maze, row, 1), column, 1);
      }
    }
  },
};
