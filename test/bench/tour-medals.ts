import { writeFileSync } from 'node:fs';
import { TRAITS } from '../../shared/race/skills.js';
import { minBy, range } from '../../shared/base/lists.js';
import { seconds } from '../../shared/race/rules.js';
import { between, chance, pick, seedRandom } from '../../shared/base/random.js';
import MEDAL_TICKS from '../../shared/formats/tour/medal-ticks.json' with { type: 'json' };
import { STAGES } from '../../shared/formats/tour/stages.js';
import {
  botOnStage,
  feedPresses,
  packPresses,
  pouncingRun,
  rehearsedRun,
  stageRoom,
  unpackPresses,
} from '../support/stages.js';
import KEPT_PRESSES from '../support/tour-presses.json' with { type: 'json' };
import { benchFlags, percentile } from './report.js';

// Searches for a near-perfect run of each stage, and keeps its presses. With `--times 1` it also sets the medals by them.

const flags = benchFlags({ tries: 1500, stages: range(STAGES.length).join(), times: 0 });
const FLAWLESS = { ...TRAITS.expert, reactionTicks: 0, powerDelayTicks: 0, dodgePercent: 100 };
/** A plan has one choice for each span of this many ticks. */
const SPAN_TICKS = 30;
const SPANS = 200;
const CLIMBS = 3;

const anyChoice = (random) => ({
  dash: pick(random, ['spend', 'spend', 'save', 'never']),
  dodges: chance(random, 50),
  powerPatienceTicks: pick(random, [1, 120, 600]),
});

/** A turn off the best route, or a moment's wait, can draw a chaser out of the way. */
const anyFeint = (random) =>
  pick(random, [
    { wrongTurnPercent: 100, wrongSteps: between(random, 1, 10) },
    { latePercent: 100, reactionTicks: between(random, 2, 30) },
  ]);

/** Changes the choices over a few seconds. */
function varied(random, plan, endTick) {
  const from = between(random, 0, Math.floor(endTick / SPAN_TICKS));
  const [length, choice] = chance(random, 30)
    ? [1, { ...plan[from], ...anyFeint(random) }]
    : [between(random, 1, 12), anyChoice(random)];
  return plan.map((old, span) => (span >= from && span < from + length ? choice : old));
}

/** Climbs from a fresh plan, and keeps any change that is no slower. */
function climb(stage, random, tries) {
  let best = { plan: range(SPANS).map(() => anyChoice(random)), run: null };
  for (const attempt of range(tries)) {
    const even = anyChoice(random);
    const plan =
      attempt < 5 ? best.plan.map(() => even) : varied(random, best.plan, best.run?.ticks ?? seconds(40));
    const traits = plan.map((choice) => ({ ...FLAWLESS, ...choice }));
    const traitsAt = (tick) => traits[Math.floor(tick / SPAN_TICKS) % SPANS];
    const run = rehearsedRun(stage, traitsAt, 'rehearsal', best.run?.ticks);
    if (run?.medal > 0) best = { plan, run };
  }
  return best.run ?? [];
}

/** The kept run stays unless a quicker one is found. */
function bestRun(stage) {
  const random = seedRandom(`search ${stage}`);
  const found = range(CLIMBS).flatMap(() => climb(stage, random, flags.tries / CLIMBS));
  for (const attempt of range(STAGES[stage].hunts ? flags.tries : 0)) {
    const run = pouncingRun(stage, `pounce ${attempt}`, Math.min(...found.map(({ ticks }) => ticks)));
    if (run?.medal > 0) found.push(run);
  }
  const kept = feedPresses(...stageRoom(stage), unpackPresses(KEPT_PRESSES[stage] ?? '')).stageRun;
  const runs = [
    ...(kept.medal > 0 ? [{ ticks: kept.ticks, presses: KEPT_PRESSES[stage] }] : []),
    ...found.map(({ ticks, race }) => ({ ticks, presses: packPresses(race) })),
  ];
  if (runs.length === 0) throw new Error(`No run won stage ${stage}.`);
  return minBy(runs, ({ ticks }) => ticks);
}

/** Silver, gold and platinum. They lie closer together where a win is hard, so that the slowest wins still get bronze. */
function medalTicksFor(stage, best) {
  const { mode, fog, rivals } = STAGES[stage].settings;
  const wins = range(90)
    .map((seed) => botOnStage(stage, TRAITS[['easy', 'normal', 'hard'][seed % 3]], `medals ${seed}`))
    .filter(({ medal }) => medal > 0);
  const slowWin = Math.max(
    1.25 * best,
    percentile(
      wins.map(({ ticks }) => ticks),
      0.8,
    ) ?? 0,
  );
  // Fog, powers and bots on a side all make the very best run harder to repeat.
  const platinum = best * (fog || (mode && rivals) ? 1.1 : 1.05);
  const reach = Math.min(slowWin, (fog ? 2 : 1.7) * best) - platinum;
  // Up to a tenth of a second, which reads well.
  return [0.7, 0.3, 0].map((share) => Math.ceil((platinum + share * reach) / 6) * 6);
}

for (const stage of flags.stages.split(',').map(Number)) {
  const { ticks, presses } = bestRun(stage);
  KEPT_PRESSES[stage] = presses;
  if (flags.times) MEDAL_TICKS[stage] = medalTicksFor(stage, ticks);
  console.log(
    `${stage} ${STAGES[stage].name}: ${ticks} ticks, for medals at ${MEDAL_TICKS[stage].join(', ')}`,
  );
}
writeFileSync('test/support/tour-presses.json', `${JSON.stringify(KEPT_PRESSES, null, 2)}\n`);
writeFileSync('shared/formats/tour/medal-ticks.json', `${JSON.stringify(MEDAL_TICKS)}\n`);
