import { MODES } from '../../../../shared/modes/index.js';
import type { Mode } from '../../../../shared/modes/mode.js';
import type { RoomSettings } from '../../../../shared/modes/settings.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Results } from '../../../../shared/protocol/messages.js';
import type { Entrant } from '../../../../shared/race/entrants.js';
import type { Skill } from '../../../../shared/race/skills.js';
import type { Room } from '../room.js';
import { nextEntrants } from '../round/plan.js';

/** Someone who has not raced yet is taken to be middling, and a bot to be as good as its level. */
const FIRST_FORMS: Record<Skill | 'human', number> = {
  easy: 0.2,
  normal: 0.45,
  human: 0.5,
  hard: 0.65,
  expert: 0.85,
};
/** How much the latest race counts towards someone's form. */
const LATEST_SHARE = 0.4;

function formOf({ forms }: Room, { id, skill }: Entrant): number {
  return forms[id] ?? FIRST_FORMS[skill ?? 'human'];
}

/** Each entrant's side in a round on these settings. */
export function sidesFor(room: Room, settings: RoomSettings, entrants: readonly Entrant[]): number[] {
  const contenders = entrants.map((entrant) => ({
    form: formOf(room, entrant),
    lastHunt: room.lastHunts[entrant.id] ?? -1,
    chosen: room.chosenSides[entrant.id],
  }));
  return MODES[settings.mode].sides(settings, contenders);
}

/** By id, for the next round. */
export function listedSides(room: Room): Record<string, number> {
  const entrants = nextEntrants(room);
  return Object.fromEntries(
    sidesFor(room, room.settings, entrants).map((side, index) => [entrants[index]!.id, side]),
  );
}

/** Everyone else stays where they are, or the next result would undo what the host wanted. */
export function swap(room: Room, [a, b]: readonly [string, string]): void {
  const sides = listedSides(room);
  if (!Object.hasOwn(sides, a) || !Object.hasOwn(sides, b)) throw new Refusal('no-such-member');
  room.chosenSides = { ...sides, [a]: sides[b]!, [b]: sides[a]! };
}

/** Notes how everyone placed, and who has had their turn to hunt. */
export function noteSides(room: Room, mode: Mode, { rows }: Results): void {
  const present = rows.filter(({ retired, absent }) => !retired && !absent);
  for (const { entrant, place, deeds } of present) {
    if (deeds?.side === mode.turnSide) room.lastHunts[entrant.id] = room.raceCount;
    const others = present.filter((other) => other.place !== place);
    if (others.length === 0) continue;
    const beaten = others.filter((other) => other.place > place).length / others.length;
    room.forms[entrant.id] = formOf(room, entrant) * (1 - LATEST_SHARE) + beaten * LATEST_SHARE;
  }
  if (mode.turnSide !== null) room.chosenSides = {};
}
