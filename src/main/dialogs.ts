import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { dialog } from 'electron';
import { texts } from '@core/locales/window/dialogs';
import type { Services } from './feature';

/** Each dialog starts where the last one ended. */
let lastFolder = '';

/** Keeps a suggested name to one harmless part of a path, whatever the user called the work. */
function safeFileName(title: string): string {
  return (
    title
      .replace(/[\p{Cc}<>:"/\\|?*]+/gu, '_')
      .replace(/^[. ]+|[. ]+$/g, '')
      .slice(0, 80) || 'cases'
  );
}

export async function pickPaths(
  { workbench, settings }: Services,
  what: 'files' | 'folder',
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(workbench.window, {
    title: texts[settings.language][what],
    defaultPath: lastFolder || undefined,
    properties:
      what === 'files' ? ['openFile', 'multiSelections'] : ['openDirectory', 'createDirectory'],
  });
  if (filePaths.length > 0) lastFolder = dirname(filePaths[0]);
  return filePaths;
}

/** Whether the paths are free, or the user agrees to replace what is there. */
export async function mayReplace(
  { workbench, settings }: Services,
  paths: readonly string[],
): Promise<boolean> {
  const taken = paths.filter((path) => existsSync(path));
  if (taken.length === 0) return true;
  const t = texts[settings.language];
  const { response } = await dialog.showMessageBox(workbench.window, {
    type: 'warning',
    message: t.replaceFiles({ first: basename(taken[0]), count: taken.length }),
    buttons: [t.replace, t.cancel],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}

/** Asks where to save; the path that it returns has the extension. */
export async function pickSavePath(
  services: Services,
  title: string,
  extension: string,
): Promise<string | undefined> {
  const { filePath, canceled } = await dialog.showSaveDialog(services.workbench.window, {
    title: texts[services.settings.language].save,
    defaultPath: join(lastFolder, `${safeFileName(title)}.${extension}`),
    filters: [{ name: `*.${extension}`, extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !filePath) return undefined;
  lastFolder = dirname(filePath);
  if (filePath.toLowerCase().endsWith(`.${extension}`)) return filePath;
  const completed = `${filePath}.${extension}`;
  return (await mayReplace(services, [completed])) ? completed : undefined;
}
