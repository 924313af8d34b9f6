// `solve` as a whole process: one case against an empty Node, and large batches against peers.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importCore } from '../core.js';
import { milliseconds, searchlight } from '../measure.js';

/**
 * `cases` is the size of our batch, and `least` how many times faster we aim to be. A peer gets the
 * same cases, `perRun` to a process, since many programs read only one. `hard` is what differs for
 * that profile: its cases are slow to make, so `made` of them are repeated in turn.
 */
const BATCHES = {
  'knights-journey': {
    cases: 100_000,
    perRun: 20_000,
    least: 2,
    hard: { made: 1000, perRun: 2000 },
  },
  'catch-that-cow': { cases: 20_000, perRun: 200, least: 10 },
  'prime-path': { cases: 20_000, perRun: 1000, least: 2, hard: { made: 1000 } },
  'pushing-boxes': {
    cases: 50_000,
    perRun: 5000,
    least: 2,
    hard: { cases: 20_000, made: 1000, perRun: 1000 },
  },
  'dearboys-puzzle': {
    cases: 50_000,
    perRun: 2000,
    least: 10,
    hard: { cases: 5000, made: 1000, perRun: 20 },
  },
  eight: { cases: 20_000, perRun: 1, least: 10 },
  minefield: { cases: 1000, perRun: 1, least: 10 },
  'plane-landing': {
    cases: 100_000,
    perRun: 20_000,
    least: 2,
    hard: { cases: 20_000, made: 2000, perRun: 200 },
  },
  'frog-cups': { cases: 5000, perRun: 1, least: 10 },
  'nine-grid': { cases: 20_000, perRun: 1, least: 10 },
};
const USUAL_BATCH = { cases: 10_000, perRun: 1, least: 2 };
const PEER_RUN_MILLISECONDS = 1500;
const PEER_MILLISECONDS = 500;

const counted = (number) => number.toLocaleString('en');

/** The quickest of several runs, as the one that the rest of the machine disturbed least. */
async function bestTime(runs, work) {
  const times = [];
  while (times.length < runs) times.push(await milliseconds(work));
  return Math.min(...times);
}

/** Distinct cases. Where there are too few of them, as in Card Swap, they are repeated in turn. */
function batchOf(puzzle, profile, { cases: count, made = count }, readCases) {
  const text = searchlight('generate', puzzle.id, '--profile', profile, '--count', String(made));
  const { boards } = readCases(puzzle, puzzle.formats[0], text);
  const distinct = [...new Map(boards.map((board) => [JSON.stringify(board), board])).values()];
  const isFew = distinct.length < count / 2;
  const batch = isFew
    ? Array.from({ length: count }, (_, index) => distinct[index % distinct.length])
    : distinct;
  return { batch, kind: isFew ? `cases (${counted(distinct.length)} distinct)` : 'distinct cases' };
}

/** The peer's program, where the folder of peers has one for the puzzle. */
function compilePeer(peers, id, folder) {
  const source = peers && join(peers, `${id}.cpp`);
  if (!source || !existsSync(source)) return undefined;
  const program = join(folder, `${id}.exe`);
  execFileSync('g++', ['-O2', '-w', '-o', program, source]);
  return program;
}

/** A peer's time for a case, from as much of the batch as fits. A run cut off counts as finished. */
async function timePeer(program, batch, perRun, write) {
  let [spent, done, isCutOff] = [0, 0, false];
  while (done < batch.length && spent < PEER_MILLISECONDS) {
    const boards = batch.slice(done, done + perRun);
    const options = {
      input: write(boards),
      timeout: PEER_RUN_MILLISECONDS,
      stdio: ['pipe', 'ignore', 'ignore'],
    };
    spent += await milliseconds(() => {
      if (spawnSync(program, options).error?.code === 'ETIMEDOUT') isCutOff = true;
    });
    done += boards.length;
  }
  return { each: spent / done, done, isCutOff };
}

export async function run({ report, peers }) {
  const [{ loadPuzzle }, { readCases }, { writeCases }] = await importCore(
    'puzzles/catalog',
    'text/read-cases',
    'text/write-cases',
  );
  const folder = mkdtempSync(join(tmpdir(), 'searchlight-bench-'));
  const file = join(folder, 'cases.in');
  try {
    const emptyNode = await bestTime(9, () => spawnSync(process.execPath, ['-e', '']));
    report('An empty Node process', emptyNode, 'ms');

    for (const { id } of JSON.parse(searchlight('list', '--json'))) {
      const plan = BATCHES[id] ?? USUAL_BATCH;
      const puzzle = await loadPuzzle(id);
      const write = (boards) => writeCases(puzzle.formats[0], boards);
      const solve = () => searchlight('solve', id, file);
      const program = compilePeer(peers, id, folder);

      writeFileSync(file, searchlight('generate', id));
      const extra = (await bestTime(5, solve)) - emptyNode;
      report(`${id}: one case, beyond an empty Node`, extra, 'ms', { most: 60 });

      const plans = { random: plan, hard: { ...plan, ...plan.hard } };
      for (const [profile, { perRun, least, ...size }] of Object.entries(plans)) {
        const { batch, kind } = batchOf(puzzle, profile, size, readCases);
        const row = `${id}, ${profile}`;
        writeFileSync(file, write(batch));
        const each = (await bestTime(2, solve)) / batch.length;
        report(`${row}: ${counted(batch.length)} ${kind}`, each * 1000, 'µs a case');
        if (!program) continue;

        const peer = await timePeer(program, batch, perRun, write);
        const basis = `${counted(peer.done)} of them${peer.isCutOff ? ', cut off' : ''}`;
        report(`${row}: against the peer (${basis})`, peer.each / each, 'times', { least });
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
