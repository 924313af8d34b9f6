import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { firstMatch } from './first-match';

it('gives the earliest match even where a later one is quicker, and aborts those after', async () => {
  const waits = { slow: 30, quick: 1, endless: 60_000 };
  const attempt = (name, signal) => sleep(waits[name], name, { signal });
  expect(await firstMatch(['slow', 'quick', 'endless'], 3, undefined, attempt)).toBe('slow');
});

it('passes on an error', async () => {
  const attempt = () => Promise.reject(new Error('broken'));
  await expect(firstMatch([1, 2], 2, undefined, attempt)).rejects.toThrow('broken');
});
