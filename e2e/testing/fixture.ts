import { rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { Driver } from './driver.js';

/** Each test gets a fresh app, and fails if the page has reported an error. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async driver({}, use) {
    const driver = await Driver.launch();
    await use(driver);
    await driver.app.close();
    rmSync(driver.folder, { recursive: true, force: true });
    expect(driver.errors).toEqual([]);
  },
});

export { expect };
