#!/usr/bin/env node
import { CommanderError, program } from 'commander';
import { explain } from '@core/protocol/failure';
import { EXIT, type CommandModule } from './command';
import { tell } from './terminal';

const commands = import.meta.glob<CommandModule>(['./commands/*.ts', '!**/*.test.ts']);

async function main(given: string[]): Promise<void> {
  const opensWindow = given.length === 0 || given[0].startsWith('--puzzle');
  const args = opensWindow ? ['open', ...given] : given;
  program
    .name('searchlight')
    .description('A workbench for classic search puzzles. With no command, opens the window.')
    .version(__VERSION__)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();

  // A named command loads alone, so that it starts at once.
  const named = commands[`./commands/${args[0]}.ts`];
  for (const load of named ? [named] : Object.values(commands)) (await load()).register(program);
  await program.parseAsync(args, { from: 'user' });
}

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? EXIT.done : EXIT.badInput);
});

main(process.argv.slice(2)).catch(async (error: unknown) => {
  const isUsage = error instanceof CommanderError;
  process.exitCode = isUsage && error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (!isUsage) await tell(explain(error));
});
