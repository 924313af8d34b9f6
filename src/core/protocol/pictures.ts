import * as z from 'zod/mini';
import { call } from './call';

const picture = z.object({
  title: z.string(),
  extension: z.enum(['png', 'gif']),
  bytes: z.instanceof(Uint8Array),
});

export const calls = {
  /** Asks where the picture goes. Returns the file's name, or nothing if the user backs out. */
  save: call(picture).returns<string | undefined>(),
};
