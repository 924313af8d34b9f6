import { readFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Random } from '../src/core/design/random';
import { PUZZLE_IDS } from '../src/core/puzzles/ids';
import { Driver, scratchFolder } from './testing/driver.js';
import { Monkey } from './testing/monkey';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS_A_PUZZLE = 200;

async function savedSuite(driver, name) {
  const path = join(driver.folder, `${name}.searchlight`);
  await driver.answerDialogsWith(path);
  await driver.command('saveAs');
  await expect(driver.page).toHaveTitle(`${name} – Searchlight`);
  return readFileSync(path, 'utf8');
}

/** Holds the answer on screen against what the command line makes of the case on screen. */
async function expectFreshAnswer(driver, id) {
  await driver.settled();
  // Typed text that does not read yet makes the case a draft, which cannot be copied.
  const isDraft = await driver.byId('text-problem').isVisible();
  if (isDraft || !(await driver.byId('output').isVisible())) return;
  await driver.app.evaluate(({ clipboard }) => clipboard.clear());
  await driver.command('copyInput');
  const copied = () => driver.app.evaluate(({ clipboard }) => clipboard.readText());
  await expect.poll(copied).not.toBe('');
  const { stdout } = spawnSync(process.execPath, ['out/main/cli.cjs', 'solve', id], {
    input: await copied(),
    encoding: 'utf8',
  });
  const shown = await driver.byId('output').textContent();
  expect(shown.replace('…', '')).toBe(stdout.trimEnd().slice(0, 1500));
}

test('a monkey causes no error, no stale answer and no request, and undo restores the start', async () => {
  test.setTimeout(600_000);
  const folder = scratchFolder();
  const netLog = join(folder, 'net-log.json');
  const driver = await Driver.launch({ folder, args: [`--log-net-log=${netLog}`] });
  await driver.resize(1024, 700);
  const monkey = new Monkey(driver, new Random(SEED));
  const undo = driver.page.locator('[data-command=undo]').first();

  for (const id of PUZZLE_IDS) {
    await driver.openPuzzle(id);
    const start = await savedSuite(driver, `${id}-start`);
    for (let round = 0; round < 2; round++) {
      await monkey.play(ACTIONS_A_PUZZLE / 2);
      await monkey.calmDown();
      await expectFreshAnswer(driver, id);
    }
    while (await undo.isEnabled()) await driver.page.keyboard.press('Control+z');
    expect(await savedSuite(driver, `${id}-end`)).toBe(start);
    expect([...driver.errors, ...monkey.surprises], id).toEqual([]);
  }

  await driver.app.close();
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const outward = [
    'URL_REQUEST_START_JOB',
    'HOST_RESOLVER_MANAGER_REQUEST',
    'TCP_CONNECT',
    'UDP_CONNECT',
  ];
  const types = outward.map((name) => constants.logEventTypes[name]);
  expect(types).not.toContain(undefined);
  expect(events.filter(({ type }) => types.includes(type))).toEqual([]);
});

test('five hundred switches between cases and puzzles leave no memory behind', async () => {
  test.setTimeout(300_000);
  const driver = await Driver.launch();
  const session = await driver.page.context().newCDPSession(driver.page);

  // In the page, where a switch takes one frame and no round trip.
  const switchMany = (rounds) =>
    driver.page.evaluate(
      async ([ids, count]) => {
        async function click(selector, index = 0) {
          do await new Promise(requestAnimationFrame);
          while (!document.querySelectorAll(selector)[index]);
          document.querySelectorAll(selector)[index].click();
        }
        for (let round = 0; round < count; round++) {
          await click(`[data-puzzle="${ids[round % ids.length]}"]`);
          for (const index of [1, 2, 0, 1, 2, 0, 1, 2]) await click('[data-testid=case]', index);
          await click('[data-command=startPage]');
        }
      },
      [PUZZLE_IDS, rounds],
    );

  async function usage() {
    await expect(driver.page.locator('[data-puzzle]').first()).toBeVisible();
    for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
    return {
      ...(await session.send('Runtime.getHeapUsage')),
      ...(await session.send('Memory.getDOMCounters')),
    };
  }

  await switchMany(2 * PUZZLE_IDS.length);
  const before = await usage();
  await switchMany(5 * PUZZLE_IDS.length);
  const after = await usage();
  await driver.app.close();
  expect(after.usedSize - before.usedSize).toBeLessThan(2 * 2 ** 20);
  expect(after.nodes - before.nodes).toBeLessThan(500);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(50);
  expect(driver.errors).toEqual([]);
});
