import { Refusal } from '../../../../shared/protocol/errors.js';
import type { RivalInfo } from '../../../../shared/protocol/messages.js';
import type { Person } from '../../../../shared/race/entrants.js';
import { MAX_RACERS } from '../../../../shared/race/rules.js';
import type { Skill } from '../../../../shared/race/skills.js';
import type { Room } from '../room.js';
import { distinctName, freshLook, peopleShown } from '../seats/identity.js';

const NAMES = [
  'Bolt',
  'Pixel',
  'Dart',
  'Gizmo',
  'Nova',
  'Sprocket',
  'Zip',
  'Echo',
  'Flux',
  'Widget',
  'Blip',
  'Volt',
];

export function newRival(number: number, skill: Skill, others: readonly Person[]): RivalInfo {
  const name = distinctName(NAMES[number % NAMES.length]!, others);
  return { id: `bot${number}`, name, look: freshLook(others), skill };
}

export function addRival(room: Room, skill: Skill): void {
  if (room.rivals.length >= MAX_RACERS) throw new Refusal('racers-full');
  room.rivals = [...room.rivals, newRival(room.rivalCount++, skill, peopleShown(room))];
}

/** Keeps every rival whose skill is still wanted, and adds the rest. */
export function setRivals(room: Room, skills: readonly Skill[]): void {
  const wanted = [...skills];
  room.rivals = room.rivals.filter(({ skill }) => {
    const index = wanted.indexOf(skill);
    if (index >= 0) wanted.splice(index, 1);
    return index >= 0;
  });
  for (const skill of wanted) addRival(room, skill);
}
