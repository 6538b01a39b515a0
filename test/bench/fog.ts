import { advance, createRace, isOver } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { MAX_KEYS } from '../../shared/maze/keys.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { deckFor } from '../../shared/mechanics/powers/dealing.js';
import { DEFAULT_SETTINGS } from '../../shared/modes/settings.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { SKILLS, TRAITS } from '../../shared/race/skills.js';
import { FRAME_TICKS } from '../../shared/race/timing.js';
import { buildLevel } from '../support/levels.js';
import { benchFlags, median, report, round } from './report.js';
import { MODES } from '../../shared/modes/index.js';

// Each maze is raced by the same rivals with fog and without, in turn, and the server's CPU is counted for each.

const flags = benchFlags(
  { races: 5, tries: 3, worlds: WORLD_NAMES.join(), skills: SKILLS.join() },
  { races: 1, worlds: 'castle', skills: 'expert', tries: 1 },
);
const FIELDS = {
  'solo race': { mode: 'race', size: 'medium', keys: 3, lairs: 2, rivals: 3 },
  'party of 8': { mode: 'party', size: 'medium', keys: MAX_KEYS, lairs: 3, rivals: 8 },
  'large party of 31': { mode: 'party', size: 'large', keys: MAX_KEYS, lairs: 6, rivals: 31 },
};
const KEYS_NEEDED = 3;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** From the race's set-up to its last finish, a frame at a time. Building the level costs the same either way, and is left out. */
function costOf({ mode, rivals, ...recipe }, world, skill, seed, fog) {
  const course = buildLevel(`fog ${seed}`, { ...recipe, world, keysNeeded: KEYS_NEEDED });
  const startMs = cpuMs();
  const race = createRace({
    mode,
    level: { ...course, rules: MODES[mode].rules(DEFAULT_SETTINGS, course, rivals) },
    fog,
    keepsStats: MODES[mode].format === 'cup',
    seed: `fog ${seed}`,
    traits: range(rivals).map(() => TRAITS[skill]),
    keysNeeded: range(rivals).map(() => KEYS_NEEDED),
    deck: deckFor(fog, false),
  });
  while (!isOver(race)) advance(race, race.state.tick + FRAME_TICKS);
  return { ms: cpuMs() - startMs, seconds: race.state.tick / TICKS_PER_SECOND };
}

function compare(field, world, skill) {
  const pairs = range(flags.races).map((seed) => {
    // The least of a few tries leaves out the compiler's work, and the collecting of an earlier race's garbage.
    const tries = range(flags.tries).map(() =>
      [false, true].map((fog) => costOf(FIELDS[field], world, skill, seed, fog)),
    );
    return [0, 1].map((side) => ({ ...tries[0][side], ms: Math.min(...tries.map((pair) => pair[side].ms)) }));
  });
  const total = (side, figure) => pairs.reduce((sum, pair) => sum + pair[side][figure], 0);
  const perSecond = (side) => total(side, 'ms') / total(side, 'seconds');
  return {
    field,
    world,
    skill,
    openMsPerSecond: round(perSecond(0)),
    fogMsPerSecond: round(perSecond(1)),
    ratioPerSecond: round(perSecond(1) / perSecond(0)),
    ratioPerRace: round(total(1, 'ms') / total(0, 'ms')),
  };
}

const runs = Object.keys(FIELDS).flatMap((field) =>
  flags.worlds
    .split(',')
    .flatMap((world) => flags.skills.split(',').map((skill) => compare(field, world, skill))),
);
const spread = (figure) => {
  const values = runs.map((run) => run[figure]);
  return { least: Math.min(...values), median: median(values), most: Math.max(...values) };
};
const figures = { perSecond: spread('ratioPerSecond'), perRace: spread('ratioPerRace') };
report(flags, { ...figures, runs }, runs, figures);
