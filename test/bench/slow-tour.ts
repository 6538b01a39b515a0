import { range } from '../../shared/base/lists.js';
import { chance, seedRandom } from '../../shared/base/random.js';
import {
  isStageOpen,
  medalCount,
  medalsShort,
  STAGE_COUNT,
  stagesIn,
} from '../../shared/formats/tour/progress.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { slowPlayerOnStage } from '../support/stages.js';
import { mean, median, round } from './report.js';

const TOURS = 1000;
const TERMS = {
  nothing: {},
  relaxed: { relaxed: true },
  helps: { helps: ['arrow', 'wait'] },
  both: { relaxed: true, helps: ['arrow', 'wait'] },
  'relaxed, arrow only': { relaxed: true, helps: ['arrow'] },
  'relaxed, waiting only': { relaxed: true, helps: ['wait'] },
};

/** Tries every stage that opens so many times, with each try drawn from that stage's share of wins. */
function tourWith(shares, tries, random) {
  const progress = {};
  const untried = new Set(range(STAGE_COUNT));
  const next = () => [...untried].find((stage) => isStageOpen(progress, stage));
  for (let stage = next(); stage !== undefined; stage = next()) {
    untried.delete(stage);
    if (range(tries).some(() => chance(random, 100 * shares[stage]))) progress[stage] = { medal: 1 };
  }
  return progress;
}

/** How a slow player fares on each of the terms, over `runs` runs of every stage. */
export function slowTour(runs, tries) {
  return Object.entries(TERMS).map(([name, terms]) => {
    const shares = range(STAGE_COUNT).map((stage) =>
      mean(range(runs).map((seed) => Number(slowPlayerOnStage(stage, terms, seed).medal > 0))),
    );
    const random = seedRandom(name);
    const tours = range(TOURS).map(() => tourWith(shares, tries, random));
    const byWorld = (figure) => Object.fromEntries(WORLD_NAMES.map((world) => [world, round(figure(world))]));
    return {
      name,
      winsByStage: shares.map((share) => round(share)),
      wins: byWorld((world) => mean(stagesIn(world).map((stage) => shares[stage]))),
      opens: byWorld((world) => mean(tours.map((tour) => Number(medalsShort(tour, world) === 0)))),
      medals: median(tours.map(medalCount)),
    };
  });
}
