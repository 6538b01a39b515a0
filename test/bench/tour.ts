import { range } from '../../shared/base/lists.js';
import { stagesIn, TOUR_MEDALS } from '../../shared/formats/tour/progress.js';
import { STAGES } from '../../shared/formats/tour/stages.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { SKILLS, TRAITS } from '../../shared/race/skills.js';
import { botOnStage, feedPresses, stageRoom, unpackPresses } from '../support/stages.js';
import KEPT_PRESSES from '../support/tour-presses.json' with { type: 'json' };
import { benchFlags, mean, report, round } from './report.js';
import { slowTour } from './slow-tour.js';

const flags = benchFlags({ runs: 200, 'slow-runs': 50, tries: 10 }, { runs: 1, 'slow-runs': 1 });

const stages = STAGES.map(({ name }, stage) => {
  const { medal, ticks } = feedPresses(...stageRoom(stage), unpackPresses(KEPT_PRESSES[stage])).stageRun;
  const medals = SKILLS.map((skill) =>
    range(['easy', 'normal'].includes(skill) ? flags.runs : Math.ceil(flags.runs / 4)).map(
      (seed) => botOnStage(stage, TRAITS[skill], seed).medal,
    ),
  );
  const shareWith = (least, won) => round(mean(won.map((each) => Number(each >= least))), 3);
  return {
    name,
    keptSeconds: round(ticks / TICKS_PER_SECOND),
    keptMedal: TOUR_MEDALS[medal - 1],
    ...Object.fromEntries(SKILLS.map((skill, at) => [skill, shareWith(1, medals[at])])),
    expertGold: shareWith(3, medals.at(-1)),
    expertPlatinum: shareWith(4, medals.at(-1)),
  };
});

const byWorld = (figure) =>
  Object.fromEntries(
    WORLD_NAMES.map((world) => [
      world,
      round(mean(stagesIn(world).map((stage) => stages[stage][figure])), 3),
    ]),
  );
const worlds = Object.fromEntries(
  [...SKILLS, 'expertGold', 'expertPlatinum'].map((name) => [name, byWorld(name)]),
);
const headline = {
  stages: stages.length,
  topMedalsProved: stages.filter(({ keptMedal }) => keptMedal === TOUR_MEDALS.at(-1)).length,
  beginnerWinsFirstStage: stages[0].easy,
};

const slow = slowTour(flags['slow-runs'], flags.tries);
const slowTable = (figures) => Object.fromEntries(slow.map((each) => [`slow: ${each.name}`, figures(each)]));

report(
  flags,
  { ...headline, normalClearShareByWorld: worlds.normal, worlds, byStage: stages, slow },
  stages,
  { ...worlds, ...slowTable(({ wins }) => wins) },
  slowTable(({ opens, medals }) => ({
    ...Object.fromEntries(
      Object.entries(opens)
        .slice(1)
        .map(([world, share]) => [`opens ${world}`, share]),
    ),
    medals,
  })),
  [headline],
);
