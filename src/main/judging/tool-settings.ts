import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import { PROGRAM_LANGUAGES } from '@core/judge/languages';
import { toolCommandsShape, type ToolSetting } from '@core/protocol/judging';
import { writeAtomically } from '@engine/files/write-files';
import { toolFor, type ToolCommands } from '@engine/programs/tools';

const path = (): string => join(app.getPath('userData'), 'compilers.json');

/** A missing or damaged file means the usual commands. */
export function readCommands(): Promise<ToolCommands> {
  return readFile(path(), 'utf8')
    .then((text) => toolCommandsShape.parse(JSON.parse(text)))
    .catch(() => ({}));
}

export function writeCommands(commands: ToolCommands): Promise<void> {
  return writeAtomically(path(), JSON.stringify(commands, null, 2));
}

export async function describeTools(): Promise<ToolSetting[]> {
  const commands = await readCommands();
  return Promise.all(
    PROGRAM_LANGUAGES.map(async (language) => {
      const tool = await toolFor(language, commands).catch(() => undefined);
      return { language, command: commands[language] ?? '', found: tool?.file };
    }),
  );
}
