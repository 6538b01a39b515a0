import { chance, type Random, shuffled } from '../../../shared/base/random.js';
import type { FeatureKind } from '../../../shared/maze/features.js';
import type { Layout } from '../../../shared/maze/maze.js';
import { floorSpeed, TILE_UNITS } from '../../../shared/maze/speeds.js';
import { RULES } from '../../../shared/race/rules.js';
import { breachesIn } from './breaches.js';
import { addBoost, addMud } from './floors.js';
import { addDoor, addGate, addPortal } from './shortcuts.js';
import { openedMaze, PAYS, type Site, TEMPTS, type Worth } from './site.js';
import { surveyOf } from './survey.js';

/** Each places one feature of about that worth, and says whether it found a spot. */
const PLACERS: Record<FeatureKind, (site: Site, worth: Worth) => boolean> = {
  mud: addMud,
  boost: addBoost,
  gate: addGate,
  door: addDoor,
  portal: addPortal,
};

/** How many of each kind are meant to pay. Some that do are then outdone by another, and end up only tempting. */
const PAYING_PERCENT: Record<FeatureKind, number> = { mud: 25, boost: 70, gate: 70, door: 80, portal: 70 };

export interface Furnished {
  readonly layout: Layout;
  /** What the route that was best before now takes. */
  readonly blindTicks: number;
}

/** Places these features, one at a time, where each gives a racer something to decide. */
export function furnish(layout: Layout, kinds: readonly FeatureKind[], random: Random): Furnished {
  const survey = surveyOf(layout);
  const breaches = shuffled(random, breachesIn(layout.maze));
  const site: Site = { layout, survey, breaches, random, features: new Map() };
  for (const kind of kinds) PLACERS[kind](site, chance(random, PAYING_PERCENT[kind]) ? PAYS : TEMPTS);

  const { features } = site;
  const blindTicks = survey.bestPaths
    .flatMap((path) => path.slice(1))
    .reduce((ticks, tile) => ticks + TILE_UNITS / floorSpeed(RULES, features.get(tile)), 0);
  return { layout: { ...layout, maze: openedMaze(site), features }, blindTicks };
}
