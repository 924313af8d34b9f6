import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importCore } from '../core.js';
import { CLI, median, milliseconds } from '../measure.js';

const POSITIONS_3X3 = 200_000;
const REPEATS = 10;
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

const [
  eight,
  eightSolving,
  nineSolving,
  layouts,
  shuffles,
  chance,
  budgets,
  reading,
  writing,
  replaying,
] = await importCore(
  'puzzles/eight/index',
  'puzzles/eight/solve',
  'puzzles/nine-grid/solve',
  'tiles/layout',
  'tiles/generate',
  'design/random',
  'search/budget',
  'text/read-cases',
  'text/write-cases',
  'replay',
);
const { puzzle } = eight;
const [format] = puzzle.formats;

/** The median seconds that this thread takes over all the boards, with their moves. */
async function secondsFor({ solver }, boards, tablesOf = () => []) {
  const samples = [];
  const solve = (board) =>
    solver.solve(board, board.tiles, {
      budget: new budgets.Budget(),
      wantsMoves: true,
      tables: tablesOf(board),
    });
  while (samples.length < 5) samples.push(await milliseconds(() => boards.forEach(solve)));
  return median(samples) / 1000;
}

async function time3x3(report) {
  const random = new chance.Random(1);
  const boardsFor = (goalOf) =>
    Array.from({ length: POSITIONS_3X3 }, goalOf).map((goal) => ({
      goal,
      tiles: shuffles.solvableShuffle(goal, random),
    }));
  const rows = [
    ['3×3 positions with full paths', eightSolving, () => layouts.ORDERED_3X3],
    [
      'The same, each with its own goal',
      nineSolving,
      () => shuffles.shuffled(layouts.ORDERED_3X3, random),
    ],
  ];
  for (const [name, solving, goalOf] of rows) {
    const seconds = await secondsFor(solving, boardsFor(goalOf));
    report(name, POSITIONS_3X3 / seconds / 1e6, 'million/s', { least: 1 });
  }
}

/** Solves as a whole process, and makes sure that every path leads to the goal. */
function solveOnCommandLine(boards, tableSize, cache) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, CLI, 'solve', 'eight', '--tables', tableSize],
    {
      input: writing.writeCases(format, boards),
      encoding: 'utf8',
      env: { ...process.env, XDG_CACHE_HOME: cache },
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const lines = stdout.split('\n');
  boards.forEach((board, index) => {
    const { state, illegal } = replaying.replay(
      puzzle.rules,
      board,
      format.answer.read(board, lines[index]),
    );
    if (illegal || state !== layouts.ORDERED_4X4) throw new Error(`Path ${index + 1} is wrong`);
  });
  const peaks = Array.from(stderr.matchAll(/peak (\d+)/g), ([, kibibytes]) => Number(kibibytes));
  return { seconds, megabytes: (Math.max(...peaks) * 1024) / 1e6 };
}

async function timeLargeTables(report, name, boards, cache) {
  const building = solveOnCommandLine(boards, 'large', cache);
  report(`${name}, large tables, building them included`, building.seconds, 's', { most: 30 });
  report('  peak memory', building.megabytes, 'MB', { most: 1200 });

  const once = solveOnCommandLine(boards, 'large', cache).seconds;
  report(`${name}, large tables read from disk`, once, 's');
  // Start-up and reading the tables cancel out in the difference.
  const repeated = solveOnCommandLine(
    Array(REPEATS + 1)
      .fill(boards)
      .flat(),
    'large',
    cache,
  ).seconds;
  report(`${name}, large tables in memory, every core`, (repeated - once) / REPEATS, 's', {
    most: 0.18,
  });

  const known = new Map();
  function load(spec) {
    if (spec.keepOnDisk) {
      const file = readFileSync(join(cache, 'searchlight', 'tables', spec.name));
      return new Uint8Array(file.buffer, file.byteOffset, spec.bytes);
    }
    const table = new Uint8Array(spec.bytes);
    spec.build(table, new budgets.Budget());
    return table;
  }
  const tablesOf = (board) =>
    eightSolving.solver
      .tables(board, 'large')
      .map((spec) => known.get(spec) ?? known.set(spec, load(spec)).get(spec));
  const alone = await secondsFor(eightSolving, boards, tablesOf);
  report(`${name}, large tables in memory, one thread`, alone, 's', { most: 0.35 });
}

export async function run({ report, korf, large }) {
  await time3x3(report);

  const random = new chance.Random(2);
  const name = korf ? 'Korf’s 100' : '100 random 4×4 positions';
  const boards = korf
    ? reading.readCases(puzzle, format, readFileSync(korf, 'utf8')).boards
    : Array.from({ length: 100 }, () => ({
        tiles: shuffles.solvableShuffle(layouts.ORDERED_4X4, random),
      }));
  const cache = mkdtempSync(join(tmpdir(), 'searchlight-bench-'));
  try {
    const { seconds, megabytes } = solveOnCommandLine(boards, 'default', cache);
    report(`${name} from nothing, as a whole process`, seconds, 's', { most: 4 });
    report('  peak memory', megabytes, 'MB', { most: 300 });
    if (large) await timeLargeTables(report, name, boards, cache);
  } finally {
    rmSync(cache, { recursive: true, force: true });
  }
}
