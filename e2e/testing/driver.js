import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';

const ROOT = join(import.meta.dirname, '..', '..');

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'searchlight-'));

/**
 * The inspector can lose the promise of an evaluation in a busy main process, after running it.
 * So each result is kept there under a number, and asking again never runs the work twice.
 */
function evaluateOnce(app) {
  const evaluate = app.evaluate.bind(app);
  const once = (electron, [number, source, argument]) =>
    ((globalThis.evaluated ??= [])[number] ??= Promise.resolve(
      (0, eval)(`(${source})`)(electron, argument),
    ));
  let count = 0;
  const ask = (call) =>
    evaluate(once, call).catch((error) =>
      error.message.includes('garbage collected') ? ask(call) : Promise.reject(error),
    );
  return (work, argument) => ask([count++, String(work), argument]);
}

/** The real app, driven as a user would drive it. Only the system's own dialogs are stood in for. */
export class Driver {
  /** Uncaught errors and console errors of the page. */
  errors = [];

  constructor(app, page, folder) {
    Object.assign(this, { app, page, folder });
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** `folder` holds the app's own data too, so launching in the same one again finds it. */
  static async launch({ folder = scratchFolder(), args = [], executablePath = undefined } = {}) {
    const app = await _electron.launch({
      executablePath,
      args: [
        ...(executablePath ? [] : [ROOT]),
        `--user-data-dir=${join(folder, 'profile')}`,
        '--lang=en-US',
        ...args,
      ],
      env: { ...process.env, LANGUAGE: 'en_US', XDG_CACHE_HOME: join(folder, 'cache') },
      colorScheme: null,
    });
    app.evaluate = evaluateOnce(app);
    const driver = new Driver(app, await app.firstWindow(), folder);
    await driver.page.locator('#app > *').first().waitFor();
    return driver;
  }

  byId(id) {
    return this.page.getByTestId(id);
  }

  /** Writes a file into the scratch folder, and returns its path. */
  file(name, content) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  /** Chooses an item of the system's menu bar by its command. */
  async command(id) {
    const click = ({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (item?.enabled) item.click();
      return item?.enabled;
    };
    await expect.poll(() => this.app.evaluate(click, id), `the command ${id}`).toBe(true);
  }

  /** Makes the system's next Open and Save dialogs answer with these paths. */
  async answerDialogsWith(...paths) {
    await this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] });
    }, paths);
  }

  async open(...paths) {
    await this.answerDialogsWith(...paths);
    await this.command('open');
  }

  /** Opens a puzzle's examples from the start page. */
  async openPuzzle(id) {
    if (await this.byId('puzzle-name').isVisible())
      await this.page.locator('[data-command=startPage]').click();
    await this.page.locator(`[data-puzzle="${id}"]`).click();
    await this.settled();
  }

  /** Opens judge text as a file of the given puzzle. */
  async openText(id, text) {
    await this.openPuzzle(id);
    await this.open(this.file('opened.in', text));
    await expect(this.page).toHaveTitle(/^opened/);
    await this.settled();
  }

  async showView(id) {
    await this.page.locator(`[data-view="${id}"]`).click();
    await expect(this.page.locator('main > *').first()).toBeAttached();
  }

  async settled() {
    await expect(this.page.locator('[data-testid=answer][data-state=solving]')).toHaveCount(0);
  }

  /** Where a point of the board, as `[x, y]` in its own units, is on screen. */
  async onScreen([x, y]) {
    const stage = this.page.locator('[data-testid=stage][data-camera]').first();
    const camera = JSON.parse(await stage.getAttribute('data-camera'));
    const box = await stage.boundingBox();
    return [
      box.x + box.width / 2 + (x - camera.x) * camera.scale,
      box.y + box.height / 2 + (y - camera.y) * camera.scale,
    ];
  }

  async click(point) {
    await this.page.mouse.click(...(await this.onScreen(point)));
  }

  async drag(from, to, steps = 4) {
    const [start, end] = [await this.onScreen(from), await this.onScreen(to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps });
    await this.page.mouse.up();
  }

  /** The judge text beside the board, as far as it is in sight. */
  async judgeText() {
    return (await this.byId('judge-text').locator('.cm-line').allTextContents()).join('\n');
  }

  async resize(width, height) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size),
      [width, height],
    );
  }
}
