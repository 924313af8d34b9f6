// The tuned solvers inside one process, moves included: the judges' sizes, then the largest boards.
import { importCore } from '../core.js';
import { field, isLaneWall, maze, packedPlanes, randomPlanes } from '../large-boards.js';
import { median } from '../measure.js';

const CASES_A_PROFILE = 100;
const WARM_UP_CASES = 5;
const GENERATING_MILLISECONDS = 400;
const RUNS = 5;
const LONGEST_KNIGHT_SIDE = 26;

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A fresh copy of the core, with a way to load each puzzle ready for timing. */
async function freshCore() {
  const modules = await importCore(
    ...['puzzles/ids', 'puzzles/catalog', 'puzzles/parts', 'puzzles/minefield/winding'],
    ...['search/budget', 'text/read-cases', 'design/generate', 'design/random'],
  );
  const core = Object.assign({}, ...modules);
  const tables = new Map();

  function tableFor({ name, bytes, build }) {
    if (!tables.has(name)) {
      tables.set(name, new Uint8Array(bytes));
      build(tables.get(name), new core.Budget());
    }
    return tables.get(name);
  }

  async function load(id) {
    const [puzzle, solver] = [await core.loadPuzzle(id), await core.loadSolver(id)];
    function solve(board, budget = new core.Budget()) {
      const context = {
        budget,
        wantsMoves: true,
        tables: (solver.tables?.(board, 'default') ?? []).map(tableFor),
      };
      return core.withinBudget(() => solver.solve(board, puzzle.rules.start(board), context));
    }
    function time(board) {
      const start = performance.now();
      const outcome = solve(board);
      if (outcome.kind === 'limit') throw new Error(`${id} reached its ${outcome.limit} limit`);
      return performance.now() - start;
    }
    const read = (text) => core.readCases(puzzle, puzzle.formats[0], text).boards[0];
    function typical(board) {
      if (solve(board).kind !== 'solved') throw new Error(`A large ${id} case has no solution`);
      return median(times(RUNS, () => time(board)));
    }
    return { solve, time, typical, read };
  }
  return { ...core, load };
}

/** Some cases of each profile, then as many more as can be made quickly. */
async function judgeCases(core, id) {
  const [puzzle, generator] = [await core.loadPuzzle(id), await core.loadGenerator(id)];
  const context = { random: new core.Random(1), scale: 1, format: puzzle.formats[0] };
  const [warmUp, measured] = [[], []];
  for (const profile of generator.profiles(context.format)) {
    const next = () => core.generateCase(puzzle, generator, profile, context);
    warmUp.push(...times(WARM_UP_CASES, next));
    const stopAt = performance.now() + GENERATING_MILLISECONDS;
    for (let made = 0; made < CASES_A_PROFILE && performance.now() < stopAt; made++)
      measured.push(next());
  }
  return { warmUp, measured };
}

async function judgeSizes(report) {
  // Generators call solvers, so they get their own copy: no answer is remembered from there.
  const [core, generating] = [await freshCore(), await freshCore()];
  for (const id of core.PUZZLE_IDS) {
    const { warmUp, measured } = await judgeCases(generating, id);
    const { time } = await core.load(id);
    warmUp.forEach(time);
    const most = id === 'dearboys-puzzle' ? 250 : 16;
    report(
      `${id}, slowest of ${measured.length} judge-size cases`,
      Math.max(...measured.map(time)),
      'ms',
      { most },
    );
  }
}

async function largeGrids(core, report) {
  const random = new core.Random(2);
  const minefield = await core.load('minefield');
  const fields = {
    open: minefield.read(field(1000, 0, random)),
    'a tenth flipped': minefield.read(field(1000, 0.1, random)),
    winding: core.windingField(1000, random),
  };
  for (const [name, board] of Object.entries(fields)) {
    report(`Minefield 1000 × 1000, ${name}`, minefield.typical(board), 'ms', { most: 25 });
  }
  const boxes = await core.load('pushing-boxes');
  const rocks = {
    open: () => false,
    'a tenth rock': () => random.chance(0.1),
    winding: isLaneWall(200),
  };
  for (const [name, isRock] of Object.entries(rocks)) {
    report(`Pushing boxes 200 × 200, ${name}`, boxes.typical(boxes.read(maze(200, isRock))), 'ms', {
      most: 250,
    });
  }
}

async function largeLines(core, report) {
  const primes = await core.load('prime-path');
  report(
    'Prime path, six digits, the first case with its sieve',
    primes.time({ start: 440_497, goal: 999_983 }),
    'ms',
    { most: 50 },
  );
  const cow = await core.load('catch-that-cow');
  report('Catch that cow, a million moves', cow.typical({ farmer: 1_000_000, cow: 0 }), 'ms');

  const random = new core.Random(3);
  const planes = await core.load('plane-landing');
  for (const [name, make] of Object.entries({ random: randomPlanes, packed: packedPlanes })) {
    const slowest = Math.max(...times(200, () => planes.time(make(200, random))));
    report(`Plane landing, 200 ${name} planes, slowest of 200 cases`, slowest, 'ms', { most: 50 });
  }
  const frogs = await core.load('frog-cups');
  const [white, black] = ['W'.repeat(10), 'B'.repeat(10)];
  const reversal = frogs.read(`${white}*${black}\n${black}*${white}\n`);
  report('Frog cups, length 21, full reversal', frogs.time(reversal), 'ms', { most: 1000 });
}

/** The solver remembers each size, so every board is solved once. */
async function knightsTours(core, report) {
  const { time, solve } = await core.load('knights-journey');
  const squares = times(17, (index) => time({ rows: index + 1, columns: index + 1 }));
  report('First knight’s tour, slowest square board to 17 × 17', Math.max(...squares), 'ms', {
    most: 100,
  });
  const settled = times(LONGEST_KNIGHT_SIDE ** 2, (index) => {
    const board = {
      rows: 1 + Math.floor(index / LONGEST_KNIGHT_SIDE),
      columns: 1 + (index % LONGEST_KNIGHT_SIDE),
    };
    return solve(board, new core.Budget({ milliseconds: 1000 })).kind !== 'limit';
  });
  report(
    'First knight’s tour, boards of 676 settled within 1 s each',
    settled.filter(Boolean).length,
    'boards',
  );
}

export async function run({ report }) {
  await judgeSizes(report);
  const core = await freshCore();
  await largeLines(core, report);
  await largeGrids(core, report);
  await knightsTours(core, report);
}
