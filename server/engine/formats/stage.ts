import { worldOfStage } from '../../../shared/formats/tour/progress.js';
import { STAGES } from '../../../shared/formats/tour/stages.js';
import { HUNTERS, RUNNERS } from '../../../shared/mechanics/hunt/hunt.js';
import { DEFAULT_SETTINGS } from '../../../shared/modes/settings.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import type { RivalInfo } from '../../../shared/protocol/messages.js';
import type { Person } from '../../../shared/race/entrants.js';
import TOUR_COURSES from '../levels/tour-courses.json' with { type: 'json' };
import { playlistOf } from '../room/lobby/playlist.js';
import { newRival } from '../room/lobby/rivals.js';
import { newSidesState, type Room } from '../room/room.js';
import { distinctLook, distinctName } from '../room/seats/identity.js';

function rivalsOn(stage: number, members: readonly Person[]): RivalInfo[] {
  const { settings, champion } = STAGES[stage]!;
  const rivals: RivalInfo[] = [];
  for (const [index, skill] of (settings.rivals ?? []).entries()) {
    const others = [...members, ...rivals];
    const named = index === 0 &&
      champion?.look && {
        name: distinctName(champion.name, others),
        look: distinctLook(champion.look, others),
      };
    rivals.push({ ...newRival(stage + index, skill, others), ...named });
  }
  return rivals;
}

/** The room as it will be on a stage, with nothing left of any race before. The room itself is left alone, since the start may be refused. */
export function atStage(room: Room, stage: number): Room {
  if (room.kind.name !== 'tour') throw new Refusal('not-now');
  const { settings: own, deck, hunts } = STAGES[stage]!;
  const { maze } = TOUR_COURSES[stage]!;
  const { rivals: _, ...settings } = {
    ...DEFAULT_SETTINGS,
    ...own,
    world: worldOfStage(stage),
    customMaze: maze,
    powers: deck !== undefined,
    handicaps: false,
  };
  return {
    ...room,
    ...newSidesState(),
    kind: { name: 'tour', stage },
    settings,
    playlist: playlistOf(maze),
    rivals: rivalsOn(stage, room.members),
    chosenSides: Object.fromEntries(room.members.map(({ id }) => [id, hunts ? HUNTERS : RUNNERS])),
    lastLevel: room.kind.stage === stage ? room.lastLevel : null,
  };
}
