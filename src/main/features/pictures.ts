import { basename } from 'node:path';
import { calls } from '@core/protocol/pictures';
import { writeAtomically } from '@engine/files/write-files';
import { pickSavePath } from '../dialogs';
import { defineFeature } from '../feature';

export const feature = defineFeature(calls, (services) => ({
  async save({ title, extension, bytes }) {
    const path = await pickSavePath(services, title, extension);
    if (!path) return undefined;
    await writeAtomically(path, bytes);
    return basename(path);
  },
}));
