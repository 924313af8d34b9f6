import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './testing/fixture';

test('the page has no Node, no network, no way out, and no path of its own', async ({ driver }) => {
  const { page, app } = driver;
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on(
    'connection',
    () => connections++,
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(
    await page.evaluate(() => [typeof require, typeof process, Object.keys(window.searchlight)]),
  ).toEqual(['undefined', 'undefined', ['call', 'cancel', 'drop', 'listen']]);

  const send = (envelope) =>
    new Promise((resolve) => {
      window.searchlight.listen(({ id, reply }) => id === envelope.id && resolve(reply));
      window.searchlight.call(envelope);
    });
  const call = (name, request) => page.evaluate(send, { id: -1, name, request });
  for (const [name, request] of [
    ['files.read', { source: { ticket: driver.file('secret.in', '5 17') } }],
    ['files.constructor', {}],
    ['../index.start', undefined],
    ['recovery.discard', '../settings'],
    ['solving.solve', { puzzle: 'pushing-boxes', board: { rows: [1] }, seconds: 1 }],
  ]) {
    expect(await call(name, request), name).toHaveProperty('failure');
  }
  expect(
    await page.evaluate(() => window.searchlight.drop([new File(['5 17'], 'made.in')])),
  ).toBeUndefined();

  const attempts = await page.evaluate(async (address) => {
    const script = Object.assign(document.createElement('script'), {
      textContent: 'window.ran = true',
    });
    document.head.append(script);
    const fetched = await fetch(address).then(
      () => true,
      () => false,
    );
    const opened = !!window.open(address);
    location.href = address;
    return { fetched, opened, ran: 'ran' in window };
  }, url);
  expect(attempts).toEqual({ fetched: false, opened: false, ran: false });
  expect(await app.evaluate(({ net }, address) => net.fetch(address).catch(String), url)).toContain(
    'ERR_BLOCKED_BY_CLIENT',
  );
  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
    ),
  ).toEqual(['app://searchlight/']);
  server.close();
  expect(connections).toBe(0);
  // The content policy reports what it has blocked.
  driver.errors.length = 0;
});
