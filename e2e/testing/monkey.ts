import { expect } from '@playwright/test';

const BOARD_KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Shift+ArrowRight 1 2 3 4 5 + - 0 h h r m b w End Home';
const SUITE_KEYS =
  'Control+z Control+z Control+y Control+n Control+d Delete PageUp PageDown PageDown Alt+ArrowUp Alt+ArrowDown Control+Shift+g Control+. Shift+h';
const VIEW_KEYS = 'Control+1 Control+1 Control+1 Control+1 Control+2 Control+3 Control+4 Control+5';

/** Seeded random use of the open suite, with no pause for the app to catch up. */
export class Monkey {
  /** Failures that the app reported as unexpected. */
  surprises = [];

  constructor(driver, random) {
    Object.assign(this, { driver, random, page: driver.page });
  }

  async play(count) {
    const actions = [
      ...Array(5).fill(() => this.gesture()),
      ...Array(5).fill(() => this.press(BOARD_KEYS)),
      ...Array(3).fill(() => this.press(SUITE_KEYS)),
      () => this.press(VIEW_KEYS),
      () => this.page.mouse.wheel(0, this.random.pick([-120, 120])),
      () => this.random.pick([this.type, this.bringFile, this.useToolbar]).call(this),
    ];
    for (let done = 0; done < count; done++) await this.random.pick(actions)();
  }

  /** Ends whatever is under way, and shows the Edit view with its answer. */
  async calmDown() {
    await this.page.locator('[data-testid=puzzle-name]').click();
    for (const key of ['Control+3', 'Control+1', 'Control+.']) await this.page.keyboard.press(key);
    await this.driver.settled();
    const texts = await this.page
      .locator('[data-testid=notice], [data-testid=answer-detail]')
      .allTextContents();
    this.surprises.push(...texts.filter((text) => text.includes('unexpected')));
  }

  press(keys) {
    return this.page.keyboard.press(this.random.pick(keys.split(' ')));
  }

  async gesture() {
    const { mouse } = this.page;
    const box = await this.page.evaluate(() =>
      document.querySelector('[data-testid=stage]')?.getBoundingClientRect().toJSON(),
    );
    if (!box) return;
    const point = (reach) => [
      box.x + box.width * (0.5 + reach * (this.random.fraction() - 0.5)),
      box.y + box.height * (0.5 + reach * (this.random.fraction() - 0.5)),
    ];
    await mouse.move(...point(0.8));
    await mouse.down();
    if (this.random.chance(0.5)) await mouse.move(...point(1.6));
    if (this.random.chance(0.15)) await this.press('Escape Control+z PageDown Control+2 Delete');
    await mouse.up();
  }

  async type() {
    const text = this.driver.byId('judge-text').locator('.cm-content');
    if (!(await text.isVisible())) return;
    await text.focus();
    for (let count = 0; count < 4; count++)
      await this.press('ArrowDown End Backspace Enter 1 0 . A x Space');
    await text.blur();
  }

  async useToolbar() {
    const click = (share) => {
      const buttons = document.querySelectorAll('main > .toolbar:has(.aids) button:enabled');
      buttons[Math.floor(share * buttons.length)]?.click();
    };
    await this.page.evaluate(click, this.random.fraction());
  }

  /** An Open that is cancelled, or one of a file that cannot be read. */
  async bringFile() {
    const isCancelled = this.random.chance(0.5);
    await this.driver.answerDialogsWith(
      ...(isCancelled ? [] : [this.driver.file('junk.in', '3 ?\n')]),
    );
    await this.page.keyboard.press('Control+o');
    if (isCancelled) return;
    const refusal = this.driver.byId('notice').filter({ hasText: 'junk.in' });
    await expect(refusal).toBeVisible();
    await refusal.getByRole('button').click();
  }
}
