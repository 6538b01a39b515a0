import { MODES } from '../../../../shared/modes/index.js';
import type { Mode } from '../../../../shared/modes/mode.js';
import type { RoomSettings } from '../../../../shared/modes/settings.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Results } from '../../../../shared/protocol/messages.js';
import { type Entrant, entrantAt } from '../../../../shared/race/entrants.js';
import type { Skill } from '../../../../shared/race/skills.js';
import { nextEntrants, type Room } from '../room.js';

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

function formOf({ sides: { forms } }: Room, { id, skill }: Entrant): number {
  return forms[id] ?? FIRST_FORMS[skill ?? 'human'];
}

/** Each entrant's side in a round on these settings. */
export function sidesFor(room: Room, settings: RoomSettings, entrants: readonly Entrant[]): number[] {
  const contenders = entrants.map((entrant) => ({
    form: formOf(room, entrant),
    lastTurn: room.sides.lastTurns[entrant.id] ?? -1,
    chosen: room.sides.chosen[entrant.id],
  }));
  return MODES[settings.mode].sides(settings, contenders);
}

/** By id, for the next round. */
export function listedSides(room: Room): Record<string, number> {
  const entrants = nextEntrants(room);
  return Object.fromEntries(
    sidesFor(room, room.settings, entrants).map((side, index) => [entrantAt({ entrants }, index).id, side]),
  );
}

/** Everyone else stays where they are, or the next result would undo what the host wanted. */
export function swap(room: Room, [a, b]: readonly [string, string]): void {
  const sides = listedSides(room);
  const [first, second] = [a, b].map((id) => new Map(Object.entries(sides)).get(id));
  if (first === undefined || second === undefined) throw new Refusal('no-such-member');
  room.sides = { ...room.sides, chosen: { ...sides, [a]: second, [b]: first } };
}

export function undoSwaps(room: Room): void {
  room.sides = { ...room.sides, chosen: {} };
}

/** Notes how everyone placed, and who has had their turn. */
export function noteSides(room: Room, mode: Mode, { rows }: Results): void {
  const present = rows.filter(({ retired, absent }) => !retired && !absent);
  const [forms, lastTurns] = [{ ...room.sides.forms }, { ...room.sides.lastTurns }];
  for (const { entrant, place, deeds } of present) {
    if (deeds?.side === mode.turnSide) lastTurns[entrant.id] = room.raceCount;
    const others = present.filter((other) => other.place !== place);
    if (others.length === 0) continue;
    const beaten = others.filter((other) => other.place > place).length / others.length;
    forms[entrant.id] = formOf(room, entrant) * (1 - LATEST_SHARE) + beaten * LATEST_SHARE;
  }
  room.sides = { forms, lastTurns, chosen: mode.turnSide === null ? room.sides.chosen : {} };
}
