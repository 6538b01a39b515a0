import { chance, type Random, shuffled } from '../../../shared/base/random.js';
import { floorSpeed } from '../../../shared/maze/features.js';
import type { Layout } from '../../../shared/maze/maze.js';
import { TILE_UNITS } from '../../../shared/maze/speeds.js';
import type { WorldFeature } from '../../../shared/maze/worlds.js';
import { RULES } from '../../../shared/race/rules.js';
import { breachesIn } from './breaches.js';
import { addFloor } from './floors.js';
import { addDoor, addGate, addPortal } from './shortcuts.js';
import { openedMaze, PAYS, type Site, TEMPTS, type Worth } from './site.js';
import { surveyOf } from './survey.js';

interface Placer {
  /** Places one feature of about that worth, if it finds a spot. */
  readonly place: (site: Site, worth: Worth) => void;
  /** How many are meant to pay. Some that do are then outdone by another, and end up only tempting. */
  readonly payingPercent: number;
}

const PLACERS: Record<WorldFeature, Placer> = {
  mud: { place: (...on) => addFloor(...on, { kind: 'mud' }, { least: 3, most: 7 }), payingPercent: 25 },
  boost: { place: (...on) => addFloor(...on, { kind: 'boost' }, { least: 5, most: 24 }), payingPercent: 70 },
  gate: { place: addGate, payingPercent: 70 },
  door: { place: addDoor, payingPercent: 80 },
  portal: { place: addPortal, payingPercent: 70 },
};

export interface Furnished {
  readonly layout: Layout;
  /** The time that the best route of the bare maze takes once the features are there. */
  readonly blindTicks: number;
}

/** Places these features, one at a time, where each gives a racer something to decide. */
export function furnish(layout: Layout, kinds: readonly WorldFeature[], random: Random): Furnished {
  const survey = surveyOf(layout);
  const breaches = shuffled(random, breachesIn(layout.maze));
  const site: Site = { layout, survey, breaches, random, features: new Map() };
  for (const { place, payingPercent } of kinds.map((kind) => PLACERS[kind]))
    place(site, chance(random, payingPercent) ? PAYS : TEMPTS);

  const { features } = site;
  const blindTicks = survey.bestPaths
    .flatMap((path) => path.slice(1))
    .reduce((ticks, tile) => ticks + TILE_UNITS / floorSpeed(RULES, features.get(tile)), 0);
  return { layout: { ...layout, maze: openedMaze(site), features }, blindTicks };
}
