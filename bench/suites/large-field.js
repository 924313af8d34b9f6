// The largest minefield in the window: painted, panned, zoomed and watched.
import { frameRate, SMOOTH, withApp } from '../measure.js';

const SIDE = 1000;
const FRAMES = 120;

/** One road that snakes across the whole field, the longest route that a stage has to draw. */
function snakingField() {
  const isRoad = (row, column) => row % 2 === 0 || column === (row % 4 === 1 ? SIDE - 1 : 0);
  const sign = (row, column) => '+-'[(row + column + (isRoad(row, column) ? 0 : 1)) % 2];
  const cells = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => sign(row, column)),
  );
  cells[0][0] = 'A';
  cells[SIDE - 2][0] = 'B';
  return `${SIDE}\n${cells.map((row) => `${row.join(' ')}\n`).join('')}`;
}

async function circle({ mouse }, [x, y], button) {
  await mouse.move(x + 150, y);
  await mouse.down({ button });
  for (let frame = 1; frame <= FRAMES; frame++) {
    const angle = (2 * Math.PI * frame) / FRAMES;
    await mouse.move(x + 150 * Math.cos(angle), y + 150 * Math.sin(angle));
  }
  await mouse.up({ button });
}

async function roll({ mouse }, notches, pixels) {
  for (let notch = 0; notch < notches; notch++) await mouse.wheel(0, pixels);
}

export async function run({ report }) {
  await withApp(async (driver) => {
    const { page } = driver;
    const measure = async (name, work) =>
      report(`Minefield 1000 × 1000, ${name}`, await frameRate(driver, work), 'frames/s', SMOOTH);
    await driver.openText('minefield', snakingField());
    const centre = await driver.onScreen([SIDE / 2, SIDE / 2]);

    await measure('panned whole', () => circle(page, centre, 'middle'));
    await page.mouse.move(...centre);
    await measure('zoomed in to single cells', () => roll(page, FRAMES, -14));
    await measure('panned with 4,000 signs in sight', () => circle(page, centre, 'middle'));
    await measure('painted with 4,000 signs in sight', () => circle(page, centre, 'left'));
    await driver.command('undo');
    await driver.command('zoomFit');
    await measure('painted whole', () => circle(page, centre, 'left'));
    await driver.command('undo');
    await driver.showView('solution');
    await driver.byId('position').waitFor();
    await measure('a route of 500,000 moves played', () => page.waitForTimeout(2000));
  });
}
