import { TILE_UNITS } from '../maze/speeds.js';
import { HUNTERS, huntNumbers, isHunter, RUNNERS } from '../mechanics/hunt/hunt.js';
import { sideOf } from '../mechanics/sides.js';
import { MAX_RACE_TICKS, RULES, seconds } from '../race/rules.js';
import type { Standing } from '../race/standings.js';
import { isRunning, racerAt, type RaceState } from '../race/state.js';
import { deedsOf } from './deeds.js';
import type { Mode } from './mode.js';
import { partyMode } from './party.js';
import { raceMode } from './race.js';
import { hunterCount, huntersInTurn } from './seating.js';
import { teamsMode } from './teams.js';
import { MODE_TERMS } from './terms.js';

/** By the number of hunters at the start, from one. A lone beast needs more help than a pack does. */
const PACKS = [
  { fearTiles: 5, protectionTicks: seconds(2) },
  { fearTiles: 4, protectionTicks: seconds(3) },
  { fearTiles: 3, protectionTicks: seconds(7) },
];
const GRACE_TICKS = seconds(30);

/** They are set so that beginning as a hunter is worth about as much as beginning as a runner. */
export const HUNT_POINTS = { key: 1, out: 2, catch: 1, win: 3 };

/** The hunters win if fewer than half of the runners get out. A runner who left uncaught is not counted. */
export function huntScore({ racers }: Pick<RaceState, 'racers'>): {
  out: number;
  runners: number;
  needed: number;
} {
  const runners = racers
    .filter((racer) => racer !== null)
    .filter((racer) => sideOf(racer) === RUNNERS && (!racer.retired || isHunter(racer)));
  const out = runners.filter((racer) => racer.finishTick !== null).length;
  return { out, runners: runners.length, needed: Math.ceil(runners.length / 2) };
}

function pointsFor({ retired, absent, finishTick, deeds }: Standing): number {
  if (retired || absent || !deeds) return 0;
  const { keys, captures, hasWon, side } = deeds;
  const forFinish = finishTick === null ? 0 : HUNT_POINTS.out;
  const forWin = hasWon && side === HUNTERS ? HUNT_POINTS.win : 0;
  return 1 + keys * HUNT_POINTS.key + captures * HUNT_POINTS.catch + forFinish + forWin;
}

/** Some players steer the chasers. Whoever they catch twice joins them. */
export const huntMode: Mode = {
  ...teamsMode,
  name: 'hunt',
  turnSide: HUNTERS,
  ...MODE_TERMS.hunt,

  lineUp: (settings, racerCount) => ({
    ...partyMode.lineUp(settings, racerCount),
    chasers: hunterCount(racerCount),
  }),
  keysNeeded: partyMode.keysNeeded,
  sides: (_, contenders) => huntersInTurn(contenders),

  rules(_settings, _level, racerCount) {
    const { fearTiles, protectionTicks } = PACKS[Math.min(PACKS.length, hunterCount(racerCount)) - 1]!;
    const rules = { ...RULES, stunTicks: seconds(1.5), protectionTicks };
    return huntNumbers.addTo(rules, { fearUnits: fearTiles * TILE_UNITS });
  },

  timeLimitTicks: ({ parTicks }) => Math.min(MAX_RACE_TICKS, 2 * parTicks + seconds(60)),

  /** Once enough runners are out, the hunt is decided. */
  graceTicks({ state }) {
    const { out, needed } = huntScore(state);
    return out > 0 && out >= needed ? GRACE_TICKS : null;
  },

  isOver: ({ state }) => !state.racers.some((racer) => isRunning(racer) && !isHunter(racer)),

  rank(race, away) {
    const { state } = race;
    const { out, needed } = huntScore(state);
    const decider = state.racers[huntNumbers.of(race.level).decidingRunner ?? -1];
    const runnersWin = out >= needed || typeof decider?.finishTick === 'number';
    const rows = raceMode.rank(race, away).map((row) => {
      const isOnHunt = sideOf(racerAt(state, row.racer)) === HUNTERS;
      const hasWon = !row.retired && (runnersWin ? row.finishTick !== null : isOnHunt);
      return { ...row, deeds: deedsOf(state, row.racer, hasWon) };
    });
    return rows
      .map((row) => ({ ...row, place: 1 + rows.filter((other) => pointsFor(other) > pointsFor(row)).length }))
      .toSorted((a, b) => a.place - b.place);
  },

  results: (race, away) => huntMode.rank(race, away),
  points: pointsFor,
};
