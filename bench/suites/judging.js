import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { scratchFolder } from '../../e2e/testing/driver.js';
import { CLI, frameRate, median, milliseconds, searchlight, SMOOTH, withApp } from '../measure.js';

const FAULTY = join(import.meta.dirname, '../../src/engine/judging/testing/programs');
const RUNS = 1000;
const SEEDS = [1, 2, 3];

/** The programs that `--peers` should hold, with the time and size within which each is caught. */
const PEERS = [
  { id: 'pushing-boxes', seconds: 10, cells: 25 },
  { id: 'dearboys-puzzle', seconds: 60, cells: 60 },
  { id: 'minefield', seconds: 60, cells: 100 },
];

/** A program that takes no time of its own, so that the whole of each run is ours. */
async function overhead(report, folder) {
  const [source, program, cases] = ['four.c', 'four.exe', 'cases.in'].map((name) =>
    join(folder, name),
  );
  writeFileSync(source, '#include <stdio.h>\nint main(void) { puts("4"); }');
  execFileSync('gcc', ['-O2', source, '-o', program]);
  writeFileSync(cases, '5 17\n'.repeat(RUNS));
  const total = await milliseconds(() => searchlight('judge', 'catch-that-cow', program, cases));
  // Runs overlap, one on each core, so each takes that many times its share of the total.
  const each = (total * availableParallelism()) / RUNS;
  report('One run of an empty program: solving, starting, checking', each, 'ms', {
    most: 10,
  });
}

async function catching(report, folder, program, { id, seconds, cells }) {
  const times = [];
  const sizes = [];
  for (const seed of SEEDS) {
    const args = ['stress', id, program, '--seed', seed, '--seconds', seconds, '--out', folder];
    const start = performance.now();
    const { status } = spawnSync(process.execPath, [CLI, ...args.map(String)]);
    if (status !== 1) throw new Error(`stress did not catch ${program} with seed ${seed}`);
    times.push((performance.now() - start) / 1000);
    const [sides] = readFileSync(join(folder, 'counterexample.in'), 'utf8').split('\n');
    const [rows, columns = rows] = sides.split(' ').map(Number);
    sizes.push(rows * columns);
  }
  report(`Compile, catch and shrink the peer's ${id}, median`, median(times), 's', {
    most: seconds,
  });
  report(`  its largest shrunk board of ${SEEDS.length} seeds`, Math.max(...sizes), 'cells', {
    most: cells,
  });
}

async function smoothness(report, driver) {
  const faulty = readFileSync(join(FAULTY, 'minefield.c'), 'utf8');
  const right = faulty.replace('steps[goal]);', 'steps[goal] ? steps[goal] : -1);');
  await driver.openPuzzle('minefield');
  await driver.showView('judge');
  await driver.answerDialogsWith(driver.file('right.c', right));
  await driver.command('chooseProgram');
  await driver.command('stress');
  await driver.page.getByText('tried…').waitFor();
  const rate = await frameRate(driver, () => driver.page.waitForTimeout(4000));
  report('The window during a stress test', rate, 'frames/s', SMOOTH);
}

export async function run({ report, peers }) {
  const folder = scratchFolder();
  try {
    await overhead(report, folder);
    for (const peer of peers ? PEERS : []) {
      await catching(report, folder, join(peers, `${peer.id}.cpp`), peer);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  await withApp((driver) => smoothness(report, driver));
}
