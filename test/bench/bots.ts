import { standingsOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { chaserCount } from '../../shared/modes/settings.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { SKILLS, TRAITS } from '../../shared/race/skills.js';
import { CAREFUL, CARELESS, playBotRace } from '../support/bot-races.js';
import { benchFlags, mean, median, percentile, report, round } from './report.js';

const flags = benchFlags({ races: 500, world: 'mixed' }, { races: 2 });
const seeds = range(flags.races);
const finishes = [];

function play(seed, traits, fog) {
  const rows = standingsOf(playBotRace(seed, traits, { fog, world: flags.world })).toSorted(
    (a, b) => a.racer - b.racer,
  );
  finishes.push(...rows.map(({ finishTick }) => finishTick !== null));
  return rows;
}

/** Each level against the one below, swapping their places in the list from race to race. A tie is not a win. */
function ladder(fog) {
  const seconds = Object.fromEntries(SKILLS.map((skill) => [skill, []]));
  const winShare = SKILLS.slice(1).map((stronger, index) => {
    const wins = seeds.map((seed) => {
      const skills = seed % 2 ? [stronger, SKILLS[index]] : [SKILLS[index], stronger];
      const rows = play(
        seed,
        skills.map((skill) => TRAITS[skill]),
        fog,
      );
      rows.forEach((row, at) => seconds[skills[at]].push((row.finishTick ?? Infinity) / TICKS_PER_SECOND));
      return Number(rows[1 - (seed % 2)].place < rows[seed % 2].place);
    });
    return round(mean(wins), 3);
  });
  const summary = (times) => ({
    p5: round(percentile(times, 0.05), 1),
    median: round(median(times), 1),
    p95: round(percentile(times, 0.95), 1),
  });
  return { winShare, seconds: Object.fromEntries(SKILLS.map((skill) => [skill, summary(seconds[skill])])) };
}

/** One runner among a mixed field, so that the room spreads out as a real one does. */
function catches(runner, racers) {
  const field = range(racers - 1).map((index) => TRAITS[SKILLS[(index + 1) % SKILLS.length]]);
  return round(mean(seeds.map((seed) => play(seed, [runner, ...field], false)[0].catches)));
}

const [open, fog] = [ladder(false), ladder(true)];
const rooms = [2, 8, 20].map((racers) => ({
  racers,
  chasers: chaserCount({ chasers: 'auto' }, racers),
  careless: catches(CARELESS, racers),
  careful: catches(CAREFUL, racers),
}));
const figures = {
  ladderWinShare: { open: open.winShare, fog: fog.winShare },
  unfinishedShare: 1 - mean(finishes.map(Number)),
  catchesCareless: round(mean(rooms.map((room) => room.careless))),
  catchesCareful: round(mean(rooms.map((room) => room.careful))),
  rooms,
  seconds: { open: open.seconds, fog: fog.seconds },
};
report(flags, figures, figures.ladderWinShare, open.seconds, fog.seconds, rooms, {
  unfinished: { share: figures.unfinishedShare, of: finishes.length },
});
