// `solve` as a whole process: one case against an empty Node, and large batches against peers.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importCore } from '../core.js';
import { milliseconds, searchlight } from '../measure.js';

/**
 * `cases` is the size of our batch. A peer gets the same cases, `perRun` to a process, since many
 * programs read only one. `least` is how many times faster we aim to be.
 */
const BATCHES = {
  'knights-journey': { cases: 50_000, perRun: 5000, least: 2 },
  'catch-that-cow': { cases: 20_000, perRun: 200, least: 10 },
  'prime-path': { cases: 20_000, perRun: 1000, least: 2 },
  'pushing-boxes': { cases: 50_000, perRun: 5000, least: 2 },
  'dearboys-puzzle': { cases: 2000, perRun: 1, least: 10 },
  eight: { cases: 20_000, perRun: 1, least: 10 },
  minefield: { cases: 1000, perRun: 1, least: 10 },
  'plane-landing': { cases: 10_000, perRun: 10, least: 2 },
  'card-swap': { cases: 10_000, perRun: 1, least: 2 },
  'frog-cups': { cases: 5000, perRun: 1, least: 10 },
  'nine-grid': { cases: 20_000, perRun: 1, least: 10 },
};
const PEER_RUN_MILLISECONDS = 1500;
const PEER_MILLISECONDS = 1000;

/** The quickest of several runs, as the one that the rest of the machine disturbed least. */
async function bestTime(runs, work) {
  const times = [];
  while (times.length < runs) times.push(await milliseconds(work));
  return Math.min(...times);
}

/** Distinct random cases. A puzzle with too few of them, such as Card Swap, repeats them in turn. */
function batchOf(puzzle, count, readCases) {
  const text = searchlight('generate', puzzle.id, '--count', String(Math.round(count * 1.2)));
  const { boards } = readCases(puzzle, puzzle.formats[0], text);
  const distinct = [...new Map(boards.map((board) => [JSON.stringify(board), board])).values()];
  const isFew = distinct.length < count / 10;
  const batch = isFew
    ? Array.from({ length: count }, (_, index) => distinct[index % distinct.length])
    : distinct.slice(0, count);
  return { batch, kind: isFew ? `cases (${distinct.length} distinct)` : 'distinct cases' };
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

    for (const [id, { cases, perRun, least }] of Object.entries(BATCHES)) {
      const puzzle = await loadPuzzle(id);
      const write = (boards) => writeCases(puzzle.formats[0], boards);
      const solve = () => searchlight('solve', id, file);
      const { batch, kind } = batchOf(puzzle, cases, readCases);

      writeFileSync(file, write(batch.slice(0, 1)));
      const extra = (await bestTime(5, solve)) - emptyNode;
      report(`${id}: one case, beyond an empty Node`, extra, 'ms', { most: 60 });

      writeFileSync(file, write(batch));
      const each = (await bestTime(2, solve)) / batch.length;
      report(`${id}: ${batch.length.toLocaleString('en')} ${kind}`, each * 1000, 'µs a case');

      const source = peers && join(peers, `${id}.cpp`);
      if (!source || !existsSync(source)) continue;
      const program = join(folder, `${id}.exe`);
      execFileSync('g++', ['-O2', '-w', '-o', program, source]);
      const peer = await timePeer(program, batch, perRun, write);
      const basis = `${peer.done.toLocaleString('en')} of them${peer.isCutOff ? ', cut off' : ''}`;
      report(`${id}: against the peer (${basis})`, peer.each / each, 'times', { least });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
