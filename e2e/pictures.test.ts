import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import omggif from 'omggif';
import { PNG } from 'pngjs';
import { expect, test } from './testing/fixture';

/** The box is pushed along a corridor, one move for each cell of its way. */
const corridor = (moves) => `1 ${moves + 2}\nSB${'.'.repeat(moves - 1)}T\n0 0\n`;

async function exported(driver, command, name) {
  const path = join(driver.folder, name);
  await driver.answerDialogsWith(path);
  await driver.command(command);
  await expect(driver.byId('notice').last()).toContainText(`Saved ${name}`);
  return readFileSync(path);
}

/** Each frame as a viewer shows it, drawn over those before. */
function framesOf(bytes) {
  const reader = new omggif.GifReader(bytes);
  const { width, height } = reader;
  const screen = new Uint8Array(width * height * 4);
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, screen);
    return { width, height, data: screen.slice() };
  });
}

/** The share of a frame's pixels that are plainly not the picture's, whatever their sizes. */
function difference(frame, picture) {
  const ratio = picture.width / frame.width;
  let differing = 0;
  for (let pixel = 0; pixel < frame.width * frame.height; pixel++) {
    const x = Math.floor(((pixel % frame.width) + 0.5) * ratio);
    const y = Math.floor((Math.floor(pixel / frame.width) + 0.5) * ratio);
    const gap = (channel) =>
      frame.data[4 * pixel + channel] - picture.data[4 * (y * picture.width + x) + channel];
    if (Math.hypot(gap(0), gap(1), gap(2)) > 90) differing++;
  }
  return differing / (frame.width * frame.height);
}

test('each step of the GIF is the PNG of that step, and the clipboard gets it too', async ({
  driver,
}) => {
  await driver.openText('pushing-boxes', corridor(3));
  await driver.showView('solution');
  await driver.command('toStart');
  const stills = [];
  for (let step = 0; step <= 3; step++) {
    await driver.byId('scrubber').fill(String(step));
    stills.push(PNG.sync.read(await exported(driver, 'exportPicture', `${step}.png`)));
  }

  const frames = framesOf(await exported(driver, 'exportAnimation', 'solution.gif'));
  expect(frames).toHaveLength(3 * 5 + 1);
  expect(stills[0]).toMatchObject({ width: 2 * frames[0].width, height: 2 * frames[0].height });
  for (const [index, frame] of frames.entries()) {
    const matches = stills.map((still) => difference(frame, still) < 0.015);
    if (index % 5 === 0) expect(matches).toEqual(stills.map((_, step) => step === index / 5));
    if (index > 0) expect(difference(frame, frames[index - 1])).toBeGreaterThan(0);
  }

  await driver.command('copyPicture');
  await expect(driver.byId('notice').last()).toContainText('Copied the picture');
  const pasting = driver.page.evaluate(
    () =>
      new Promise((resolve) =>
        document.addEventListener('paste', async ({ clipboardData }) =>
          resolve([...new Uint8Array(await clipboardData.files[0].arrayBuffer())]),
        ),
      ),
  );
  await driver.byId('stage').focus();
  await driver.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.paste(),
  );
  expect(PNG.sync.read(Buffer.from(await pasting)).data.equals(stills[3].data)).toBe(true);
});

test('a cancelled GIF leaves no file, and the next one is made', async ({ driver }) => {
  await driver.openText('pushing-boxes', `20 20\n${longWay()}\n0 0\n`);
  await driver.showView('solution');
  const path = join(driver.folder, 'cancelled.gif');
  await driver.answerDialogsWith(path);
  await driver.command('exportAnimation');
  await expect(driver.page.getByRole('progressbar')).toBeVisible();
  await driver.page.keyboard.press('Escape');
  await expect(driver.page.getByRole('dialog')).toBeHidden();

  const gif = new omggif.GifReader(await exported(driver, 'exportAnimation', 'whole.gif'));
  expect(gif.numFrames()).toBeGreaterThan(100);
  expect(existsSync(path)).toBe(false);
});

function longWay() {
  const rows = Array.from({ length: 20 }, () => '.'.repeat(20));
  return rows.with(1, 'SB'.padEnd(20, '.')).with(19, 'T'.padStart(20, '.')).join('\n');
}

test('Present shows only the board and the transport, until Esc or its button', async ({
  driver,
}) => {
  await driver.openPuzzle('pushing-boxes');
  await driver.showView('solution');
  const leave = driver.page.getByRole('button', { name: 'Stop presenting' });
  for (const wayOut of [() => driver.page.keyboard.press('Escape'), () => leave.click()]) {
    await driver.page.keyboard.press('F5');
    await expect(leave).toBeVisible();
    await expect(driver.byId('scrubber')).toBeVisible();
    await expect(driver.byId('output')).toBeHidden();
    await expect(driver.byId('puzzle-name')).toBeHidden();
    await wayOut();
    await expect(leave).toBeHidden();
    await expect(driver.byId('output')).toBeVisible();
  }
});

test('a race exports both of its boards', async ({ driver }) => {
  await driver.page.emulateMedia({ reducedMotion: 'reduce' });
  await driver.openPuzzle('minefield');
  await driver.showView('search');
  await expect(driver.byId('count-expanded')).toBeVisible();
  const alone = PNG.sync.read(await exported(driver, 'exportPicture', 'alone.png'));
  await driver.command('search-race');
  await expect(driver.byId('count-expanded')).toHaveCount(2);
  const race = PNG.sync.read(await exported(driver, 'exportPicture', 'race.png'));
  expect([race.width, race.height]).toEqual([2 * alone.width, alone.height]);
});
