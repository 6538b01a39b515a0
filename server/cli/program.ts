import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { STYLES } from '../../shared/maze/styles.js';
import { MazeError } from '../../shared/maze/maze.js';
import {
  type Config,
  ConfigError,
  flagFor,
  readConfig,
  type Setting,
  SETTINGS,
  variableFor,
} from '../config.js';
import type { Parts } from '../server.js';
import { addBotCommand } from './bot.js';
import { FORMATS, generate, parseFormat, parseSize } from './generate.js';
import { LEGEND_FLAGS, parsePoint, solve, type SolveOptions } from './solve.js';

const BAD_INPUT = 2;

function withSettings(command: Command, names: readonly string[] = Object.keys(SETTINGS)): Command {
  for (const [name, { value, isSwitch, help, fallback, derive }] of Object.entries<Setting<unknown>>(
    SETTINGS,
  )) {
    if (!names.includes(name)) continue;
    command.addOption(
      new Option(`${flagFor(name)} ${isSwitch ? `[${value}]` : `<${value}>`}`, help)
        .env(variableFor(name))
        .default(derive ? undefined : fallback),
    );
  }
  return command;
}

function buildProgram(partsFor: (config: Config) => Promise<Parts>, build: () => string): Command {
  const program = new Command('mazerush')
    .description('A real-time multiplayer maze race.')
    .version(version)
    .exitOverride();

  const serveCommand = withSettings(program.command('serve', { isDefault: true }))
    .description('serve the game (the default)')
    .action(async (given: Record<string, unknown>) => {
      const config = readConfig(given);
      // Read now, since the parent may be stopped while the server is loading.
      const parentPid = process.ppid;
      // Loaded here so that `solve` and `generate` start quickly.
      const { serve } = await import('./serve.js');
      await serve(config, await partsFor(config), parentPid);
    });
  program.addHelpText('after', () => `\n${serveCommand.helpInformation()}`);

  const solveCommand = program
    .command('solve')
    .description('find and draw a way through a maze')
    .argument('<file>', 'a maze as text, PNG or JPEG, or - for standard input')
    .addOption(new Option('--algorithm <A>', 'the search to use').choices(['bfs', 'dfs']).default('bfs'))
    .option('--from <ROW,COL>', 'start here', parsePoint)
    .option('--to <ROW,COL>', 'end here', parsePoint)
    .option('--json', 'print JSON')
    .action(async (file: string, options: SolveOptions) => {
      process.exitCode = await solve(file, options);
    });
  for (const meaning of LEGEND_FLAGS) {
    const collect = (symbols: string, earlier: string[] = []): string[] => [...earlier, symbols];
    solveCommand.option(`--${meaning} <SYMBOLS>`, `read these symbols as ${meaning}`, collect);
  }

  program
    .command('generate')
    .description('print a new maze')
    .option('--seed <S>', 'any text: the same seed gives the same maze')
    .option('--size <N>', 'tiles a side', parseSize, 31)
    .addOption(new Option('--algorithm <A>', 'the generator').choices(STYLES).default('backtracker'))
    .option('--format <F>', `character art or a 0/1 array: ${FORMATS}`, parseFormat, 'art')
    .action(generate);

  withSettings(program.command('backup'), ['dataDir'])
    .description('copy the SQLite database, even while the server runs')
    .argument('<file>', 'the new file to write')
    .action(async (file: string, given: Record<string, unknown>) => {
      const { backUp } = await import('./backup.js');
      await backUp(file, readConfig(given));
    });

  addBotCommand(program, build);

  const board = program.command('board').description('look after the daily board');
  withSettings(board.command('remove'), ['dataDir', 'databaseUrl'])
    .description('take an entry off the board')
    .argument('<id>', "the id or the link of the entry's replay")
    .action(async (id: string, given: Record<string, unknown>) => {
      const { removeFromBoard } = await import('./board.js');
      process.exitCode = await removeFromBoard(id, readConfig(given));
    });

  return program;
}

/** Runs the command line. Bad input ends with its cause on standard error and status 2. */
export async function runProgram(
  partsFor: (config: Config) => Promise<Parts>,
  build: () => string,
): Promise<void> {
  try {
    await buildProgram(partsFor, build).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_INPUT);
    if (!(error instanceof MazeError || error instanceof ConfigError)) throw error;
    console.error(error.message);
    process.exit(BAD_INPUT);
  }
}
