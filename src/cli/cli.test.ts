import { spawnSync } from 'node:child_process';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { PUZZLE_IDS } from '@core/puzzles/ids';

const folder = mkdtempSync(join(tmpdir(), 'searchlight-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(args, input = '', language = 'C') {
  const options = {
    input,
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: language },
  };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve('out/main/cli.cjs'), ...args.split(' ')],
    options,
  );
  return { status, stdout, stderr };
}
const file = (name, content) => (writeFileSync(join(folder, name), content), name);
const printing = (stdout) => ({ status: 0, stdout, stderr: '' });
const refusing = (words) => ({ status: 2, stdout: '', stderr: expect.stringContaining(words) });

it('lists the puzzles with their formats and methods', () => {
  const rows = JSON.parse(run('list --json').stdout);
  expect(rows.map(({ id }) => id)).toEqual(PUZZLE_IDS);
  expect(rows[5]).toMatchObject({
    name: 'Eight',
    formats: ['poj', 'hdu-1043', 'uva-652', 'acwing-845'],
  });
  expect(rows.filter(({ methods }) => methods.length === 0)).toEqual([]);
});

describe('solve', () => {
  it('prints exactly what the judge expects', () => {
    expect(run('solve pushing-boxes', '1 4\nSB.T\n1 4\nSB#T\n0 0\n')).toEqual(
      printing('Maze #1\nEE\n\nMaze #2\nImpossible.\n\n'),
    );
    expect(
      run('solve eight --format uva-652', '2\n\n1 2 3 4 5 6 7 x 8\n\n2 1 3 4 5 6 7 8 x\n'),
    ).toEqual(printing('r\n\nunsolvable\n'));
  });

  it('honours byte-order marks, which validate refuses', () => {
    for (const encoding of ['utf8', 'utf16le']) {
      const name = file(`${encoding}.in`, Buffer.from('\ufeff5 17\r\n', encoding));
      expect(run(`solve catch-that-cow ${name}`)).toEqual(printing('4\n'));
      expect(run(`validate catch-that-cow ${name}`).status).toBe(1);
    }
  });

  it('places an error, in the user’s language, and prints no answer', () => {
    expect(run('solve catch-that-cow', '5 17\n5 x\n')).toEqual(
      refusing('stdin: line 2, column 3: expected'),
    );
    expect(run('solve catch-that-cow', '5 x\n', 'zh_CN.UTF-8')).toEqual(refusing('第 1 行第 3 列'));
    expect(run('solve catch-that-cow missing.in')).toEqual(
      refusing('missing.in: there is no such file'),
    );
    expect(run('solve chess')).toEqual(refusing('knights-journey'));
    expect(run('solve eight --format other')).toEqual(refusing('hdu-1043'));
  });

  it('refuses a file past the limit without reading it', () => {
    truncateSync(join(folder, file('huge.in', '')), 2 ** 26 + 1);
    expect(run('solve eight huge.in')).toEqual(refusing('at most 64 MiB'));
  });

  it('stops at a case that it cannot settle, after the answers before it', () => {
    const boards = '1 2 3 4 5 6 7 8 9 10 11 12 13 14 x 15\nx 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1\n';
    expect(run('solve eight --timeout 0.05', boards)).toEqual({
      status: 3,
      stdout: 'r\n',
      stderr: expect.stringContaining('Case 2 has no answer yet'),
    });
  });

  it('runs a teaching method, with its counts on standard error', () => {
    expect(run('solve catch-that-cow --method bfs --stats', '5 17')).toEqual({
      status: 0,
      stdout: '4\n',
      stderr: expect.stringMatching(/^bfs: expanded \d+/),
    });
  });

  it('reads suites, and names a draft', () => {
    const suite = JSON.parse(readFileSync('src/core/suite/testing/version-1.searchlight', 'utf8'));
    expect(run(`solve pushing-boxes ${file('a.searchlight', JSON.stringify(suite))}`)).toEqual(
      refusing('is incomplete: the maze has no box'),
    );
    expect(run('solve eight a.searchlight')).toEqual(refusing('the suite is for pushing-boxes'));
    suite.tests.pop();
    expect(run('solve pushing-boxes', JSON.stringify(suite))).toEqual(printing('Maze #1\nEEE\n\n'));
  });

  it('reads a zip in natural order, without writing its entries or trusting their sizes', () => {
    const entries = {
      '10.in': Buffer.from('3 0'),
      '2.in': Buffer.from('2 0'),
      '../../1.in': Buffer.from('1 0'),
    };
    expect(run(`solve catch-that-cow ${file('cases.zip', zipSync(entries))}`)).toEqual(
      printing('1\n2\n3\n'),
    );
    const bomb = zipSync({ '1.in': new Uint8Array(2 ** 26 + 1) }, { level: 1 });
    expect(run(`solve catch-that-cow ${file('bomb.zip', bomb)}`)).toEqual(
      refusing('at most 64 MiB'),
    );
    const liar = Buffer.from(zipSync({ '1.in': Buffer.from('5 17\n'.repeat(1000)) }));
    liar.writeUInt32LE(10, liar.lastIndexOf('PK\x01\x02') + 24);
    expect(run(`solve catch-that-cow ${file('liar.zip', liar)}`)).toEqual(refusing('damaged'));
    liar.writeUInt32LE(0, liar.lastIndexOf('PK\x01\x02') + 24);
    expect(run(`solve catch-that-cow ${file('liar.zip', liar)}`)).toEqual(refusing('damaged'));
    expect(run(`solve catch-that-cow ${file('junk.zip', 'junk')}`)).toEqual(refusing('damaged'));
  });
});

it('validates with 0, 1 and 2', () => {
  expect(
    ['5 17', '5 100001', '5 x'].map((text) => run('validate catch-that-cow', text).status),
  ).toEqual([0, 1, 2]);
});

it('converts, and refuses by name a case that the format cannot hold', () => {
  expect(run('convert pushing-boxes --to hdu-1254', '2 3\nSBT\n#..\n')).toEqual(
    printing('1\n2 3\n4 2 3\n1 0 0\n'),
  );
  const cases = '283104765\n123804765\n12345678.\n123.46758\n'.replaceAll('0', '.');
  expect(run('convert nine-grid --to luogu-p1379', cases)).toEqual(
    refusing('Case 2 cannot be written for luogu-p1379'),
  );
});

it('generates the same cases for a seed, as a stream or as files that validate', () => {
  const { stdout } = run('generate plane-landing --seed 7 --count 25');
  expect(run('generate plane-landing --seed 7 --count 25').stdout).toBe(stdout);
  expect(run('generate plane-landing --seed 8 --count 25').stdout).not.toBe(stdout);
  run('generate plane-landing --seed 7 --count 25 --out made');
  expect(readdirSync(join(folder, 'made'))).toEqual(['01.in', '02.in', '03.in']);
  expect(run('validate plane-landing made').status).toBe(0);
  expect(run('solve plane-landing made')).toEqual(run('solve plane-landing', stdout));
  expect(run('generate catch-that-cow --profile unsolvable')).toEqual(refusing('no profile'));
});
