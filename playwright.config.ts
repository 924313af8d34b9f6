import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.test.ts',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // Windows on one display share its clipboard and its focus.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
});
