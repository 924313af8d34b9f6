import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { Random } from '@core/design/random';
import { expectedOutput } from '@core/judge/check-output';
import { isFailure } from '@core/judge/verdict';
import { writeCases } from '@core/text/write-cases';
import { judgeFiles } from '../judge-files';
import { casesIn, referenceFor } from '../judging/testing/contests';
import { buildProgram } from '../programs/program';
import { checkerSource } from './checker';
import { exportTests } from './export-tests';

const folder = mkdtempSync(join(tmpdir(), 'export-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function exported(id, text, target, format) {
  const reference = await referenceFor(id, format);
  const path = join(folder, `${id}-${target}`);
  const tests = [{ name: '../../x', cases: await casesIn(reference, text) }];
  const suite = { puzzle: id, format: reference.format.name, tests };
  const files = await judgeFiles(reference.pool, suite, { milliseconds: 60_000 });
  await exportTests(id, reference.format, files, target, path);
  return path;
}

const unzipped = (path) =>
  Object.fromEntries(
    Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );

describe('export', () => {
  const MAZE = '1 3\nSBT\n0 0\n';

  it('writes numbered pairs, one case a file where the judge wants that', async () => {
    const path = await exported('catch-that-cow', '5 17\n3 3', 'plain');
    expect(readdirSync(path)).toEqual(['01.in', '01.out', '02.in', '02.out']);
    expect(readFileSync(join(path, '02.out'), 'utf8')).toBe('0\n');
  });

  it('writes a flat zip for Luogu, with a checker only where answers can differ', async () => {
    expect(unzipped(await exported('pushing-boxes', MAZE, 'luogu'))).toEqual({
      '01.in': MAZE,
      '01.out': 'Maze #1\nE\n\n',
      'checker.cpp': expect.stringMatching(/^[ -~\n]+$/),
    });
    const exact = unzipped(await exported('pushing-boxes', MAZE, 'luogu', 'acwing-174'));
    expect(Object.keys(exact)).toEqual(['01.in', '01.out']);
  });

  it('writes Hydro’s configuration', async () => {
    const files = unzipped(await exported('pushing-boxes', MAZE, 'hydro'));
    expect(files['config.yaml']).toBe(
      'type: default\ntime: 1s\nmemory: 256m\nchecker_type: testlib\nchecker: chk.cc\n',
    );
    expect(files['chk.cc']).toContain('int main');
  });

  it('writes CPH’s array', async () => {
    const path = await exported('catch-that-cow', '5 17', 'cph');
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual([{ input: '5 17\n', output: '4\n' }]);
  });
});

describe('the C++ checker', () => {
  const OPENINGS = ['ok', 'wrong answer', 'wrong output format'];
  const STATUS = { wrongAnswer: 1, presentationError: 2 };

  function spoil(text, random, insertions) {
    const at = random.chance(0.5)
      ? random.integer(0, text.length)
      : text.indexOf('\n', random.integer(0, text.length - 1));
    const cut = random.chance(0.3) ? 1 : 0;
    return text.slice(0, at) + random.pick(['', '\n', ' ', ...insertions]) + text.slice(at + cut);
  }

  it.each([
    ['pushing-boxes', 'poj', ['ns', 'we', 'E', 'Impossible.']],
    ['eight', 'hdu-1043', ['ud', 'lr', 'r', 'unsolvable']],
    ['eight', 'uva-652', ['ud', 'lr', 'r', 'unsolvable']],
  ])('for %s at %s agrees with ours', async (id, formatName, insertions) => {
    const reference = await referenceFor(id, formatName);
    const { format } = reference;
    const commands = { cpp: 'g++ -std=c++14 -O0 -Wall -Werror' };
    const checker = await buildProgram(
      { language: 'cpp', text: checkerSource(id, format) },
      { commands },
    );
    onTestFinished(checker.dispose);
    const paths = ['in', 'out', 'ans'].map((name) => join(folder, name));
    const run = (...texts) => {
      texts.forEach((text, index) => writeFileSync(paths[index], text));
      return spawnSync(checker.command.file, paths, { encoding: 'utf8', env: checker.command.env });
    };

    const random = new Random(1);
    const statuses = new Set();
    for (let number = 0; number < 200; number++) {
      const cases = await reference.generate({ seed: 1, number: number % 30, count: 3 });
      const input = writeCases(
        format,
        cases.map(({ board }) => board),
      );
      const expected = expectedOutput(format, cases);
      const output = spoil(expected, random, insertions);
      const ours = STATUS[(await reference.check(cases, output)).find(isFailure)?.kind] ?? 0;
      const { status, stderr } = run(input, output, expected);
      expect(status, `${input}\n${output}`).toBe(ours);
      expect(stderr.startsWith(OPENINGS[ours])).toBe(true);
      statuses.add(status);
      if (number === 0) expect(run(input, expected, 'nonsense')).toMatchObject({ status: 3 });
    }
    expect(statuses.size).toBe(3);
  });
});
