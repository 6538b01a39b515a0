import { type Command, InvalidArgumentError, Option } from 'commander';
import { readRoomLink } from '../../bot/room/link.js';
import { WORLD_NAMES, type WorldName } from '../../shared/maze/worlds.js';

const MAX_RACES = 1000;
const EXAMPLES = `
Examples:
  mazerush bot https://example.org/r/BCFGHJ -- python3 solver.py
  mazerush bot --practice 20 -- python3 solver.py`;

interface BotOptions {
  readonly practice?: number;
  readonly fog?: boolean;
  readonly world?: WorldName;
  readonly seed?: string;
  readonly json?: boolean;
}

function parseRaces(value: string): number {
  const races = /^\d+$/.test(value) ? Number(value) : 0;
  if (races < 1 || races > MAX_RACES)
    throw new InvalidArgumentError(`Give a number of races from 1 to ${MAX_RACES}.`);
  return races;
}

function parseWorld(value: string): WorldName {
  const world = WORLD_NAMES.find((name) => name === value.toLowerCase());
  if (!world) throw new InvalidArgumentError(`The worlds are ${WORLD_NAMES.join(', ')}.`);
  return world;
}

/** Returns the exit status. */
async function runBot(
  words: string[],
  options: BotOptions,
  refuse: (text: string) => never,
  build: () => string,
): Promise<number> {
  const { practice: races, fog = false, world = 'neon', seed = '1', json = false } = options;
  const link = readRoomLink(words[0] ?? '');
  const command = link ? words.slice(1) : words;
  if (link && Object.keys(options).length > 0)
    refuse(
      `--${Object.keys(options)[0]} is for practice, which takes no link. In a room, its host chooses the race.`,
    );
  if (command.length === 0)
    refuse('After --, give the command that runs your program, such as python3 solver.py.');
  // Loaded here so that the other commands start quickly.
  const { practiseWith, raceWith } = await import('../../bot/run.js');
  if (link) return raceWith(command, link, build());
  if (races) return practiseWith(command, { races, fog, world, seed, json });
  return refuse("Give the room's whole link, from http:// or https:// to its code, or else --practice 20.");
}

/** `build` names the client that was built with this command. A server of any other refuses it. */
export function addBotCommand(program: Command, build: () => string): void {
  program
    .command('bot')
    .description('race your own solver, in a room or in practice')
    .usage('LINK -- PROGRAM...\n       mazerush bot --practice N [options] -- PROGRAM...')
    .argument('[words...]')
    .option('--practice <N>', 'run this many races here, with no server', parseRaces)
    .option('--fog', 'practise in fog')
    .addOption(
      new Option('--world <W>', `practise in ${WORLD_NAMES.join(', ')} (default: neon)`).argParser(
        parseWorld,
      ),
    )
    .option('--seed <S>', 'any text: the same seed gives the same races (default: 1)')
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (words: string[], options: BotOptions, command: Command) => {
      process.exitCode = await runBot(words, options, (text) => command.error(text), build);
    });
}
