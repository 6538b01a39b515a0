import type { InfoOf } from '../../../shared/formats/index.js';
import { asAssisted, judgeRun } from '../../../shared/formats/tour/medals.js';
import { worldOfStage } from '../../../shared/formats/tour/progress.js';
import { stageAt } from '../../../shared/formats/tour/stages.js';
import { HUNTERS, huntNumbers, RUNNERS } from '../../../shared/mechanics/hunt/hunt.js';
import { teamNumbers } from '../../../shared/mechanics/teams/teams.js';
import { DEFAULT_SETTINGS } from '../../../shared/modes/settings.js';
import type { RivalInfo } from '../../../shared/protocol/messages.js';
import type { Person } from '../../../shared/race/entrants.js';
import { isAssisted } from '../../../shared/race/helps.js';
import TOUR_COURSES from '../levels/tour-courses.json' with { type: 'json' };
import { playlistOf } from '../room/lobby/playlist.js';
import { newRival } from '../room/lobby/rivals.js';
import { NO_SIDES, type Room } from '../room/room.js';
import { distinctLook, distinctName } from '../room/seats/identity.js';
import type { Format } from './format.js';

function rivalsOn(number: number, members: readonly Person[]): RivalInfo[] {
  const { settings, champion } = stageAt(number);
  const rivals: RivalInfo[] = [];
  for (const [index, skill] of (settings.rivals ?? []).entries()) {
    const others = [...members, ...rivals];
    const named = index === 0 &&
      champion?.look && {
        name: distinctName(champion.name, others),
        look: distinctLook(champion.look, others),
      };
    rivals.push({ ...newRival(number + index, skill, others), ...named });
  }
  return rivals;
}

const courseOf = ({ format }: Room<InfoOf<'stage'>>): { maze: string; seed: string } =>
  TOUR_COURSES[format.stage]!;

/** One fixed race of the tour, for one player. */
export const stage: Format<InfoOf<'stage'>> = {
  // A second racer would change it, and a bot must not win it for anyone.
  allows: { settings: false, people: 1, standIns: false, freePause: true },
  info: ({ format }) => format,

  goTo: (room, number) => ({
    ...room,
    format: { name: 'stage', stage: number },
    lastLevel: room.format.stage === number ? room.lastLevel : null,
  }),

  /** Nothing is left of any race before, but the player's pace. */
  prepare(room) {
    const { stage: number } = room.format;
    const { settings: own, deck, hunts } = stageAt(number);
    const { maze } = courseOf(room);
    const { rivals: _, ...settings } = {
      ...DEFAULT_SETTINGS,
      ...own,
      world: worldOfStage(number),
      customMaze: maze,
      powers: deck !== undefined,
      handicaps: false,
      relaxed: room.settings.relaxed,
    };
    const chosen = Object.fromEntries(room.members.map(({ id }) => [id, hunts ? HUNTERS : RUNNERS]));
    const rivals = rivalsOn(number, room.members);
    return { ...room, settings, playlist: playlistOf(maze), rivals, sides: { ...NO_SIDES, chosen } };
  },

  /** The bots' dice fall the same for everyone, and only the player, who is racer 0, decides the result. */
  plan: (room, { level }) => ({
    seed: courseOf(room).seed,
    deck: stageAt(room.format.stage).deck,
    level: huntNumbers.isIn(level)
      ? { ...level, rules: huntNumbers.addTo(level.rules, { decidingRunner: 0 }) }
      : level,
    isForOne: !teamNumbers.isIn(level),
  }),

  finish({ format }, { race, results, record }) {
    const row = results.rows.find(({ entrant }) => entrant.skill === null);
    if (!row || row.absent) return {};
    const judged = judgeRun(format.stage, row, race.state.tick, race.level);
    const stageRun = isAssisted(results, row.entrant) ? asAssisted(judged) : judged;
    const [run] = record.runs;
    if (!run) return { results: { stageRun } };
    const summary = { ...run.summary, stage: format.stage, ticks: stageRun.ticks ?? run.summary.ticks };
    return {
      results: { stageRun },
      record: { runs: [{ ...run, summary }], tour: { ...stageRun, player: run.player } },
    };
  },
};
