import type { Plugin } from 'vite';
import { buildingLevel } from '../server/engine/levels/build.js';
import { advance, createRace, recordingOf, standingsOf } from '../server/engine/race/race.js';
import { newRival } from '../server/engine/room/lobby/rivals.js';
import { allAtOnce } from '../shared/base/steps.js';
import { WORLD_NAMES } from '../shared/maze/worlds.js';
import { encodeLayout } from '../shared/protocol/maze-link.js';
import { type ReplayFile, toReplayFile } from '../shared/protocol/replay-file.js';
import type { Entrant } from '../shared/race/entrants.js';
import { type Skill, TRAITS } from '../shared/race/skills.js';

const FIELD: readonly Skill[] = ['expert', 'hard', 'hard', 'normal', 'normal', 'normal'];

/** The bot race that plays behind the front page. */
function demoRace(): ReplayFile {
  const level = allAtOnce(
    buildingLevel('front page', { world: 'neon', size: 'medium', style: 'wilson', keys: 3, lairs: 3 }),
  );
  const race = createRace({
    level,
    fog: false,
    seed: 'front page',
    traits: FIELD.map((skill) => TRAITS[skill]),
  });
  advance(race, Infinity);
  const entrants: Entrant[] = [];
  for (const [index, skill] of FIELD.entries()) entrants.push(newRival(index, skill, entrants));
  return toReplayFile(recordingOf(race), entrants, standingsOf(race));
}

/** A small maze from each world, for the lobby. */
function worldSamples(): Record<string, string> {
  return Object.fromEntries(
    WORLD_NAMES.map((world) => [
      world,
      encodeLayout(allAtOnce(buildingLevel('lobby', { world, size: 'small', keys: 1, lairs: 0 }))),
    ]),
  );
}

const MODULES = new Map<string, () => unknown>([
  ['virtual:demo-race', demoRace],
  ['virtual:world-samples', worldSamples],
]);

/** The engine makes these for each build, so they follow its rules and generators, and show with no server. */
export function showcase(): Plugin {
  return {
    name: 'showcase',
    resolveId: (id) => (MODULES.has(id) ? `\0${id}` : null),
    load(id) {
      const make = MODULES.get(id.slice(1));
      return make && `export default ${JSON.stringify(make())};`;
    },
  };
}
