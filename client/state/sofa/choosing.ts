import { minBy, range } from '../../../shared/base/lists.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { COLOURS, SHAPES } from '../../../shared/protocol/people.js';
import type { Look } from '../../../shared/race/entrants.js';
import { isSamePad } from '../../input/own-pads.js';
import { madeUpName } from '../preferences.js';
import { type Device, isPad } from './devices.js';
import { type SofaRegular, sofaRegulars } from './regulars.js';

/** Whoever last had this device, then one like it, then someone new. */
export function likeliest(free: readonly SofaRegular[], device: Device): SofaRegular | undefined {
  return minBy(free, ({ device: { value: last } }) => {
    if (last === null) return 2;
    if (isPad(last) && isPad(device)) return isSamePad(last, device) ? 0 : 1;
    return last === device ? 0 : isPad(last) === isPad(device) ? 1 : 3;
  });
}

/** Those in a list who are on this member's sofa, each with their regular. */
export function onSofaOf<T extends Pick<MemberInfo, 'sofa'>>(
  me: MemberInfo,
  people: readonly T[],
): [T, SofaRegular][] {
  return people.flatMap((person): [T, SofaRegular][] =>
    person.sofa?.ownerId === (me.firstId ?? me.id) ? [[person, sofaRegulars()[person.sofa.number - 1]!]] : [],
  );
}

/** Those that are easiest to tell apart come first. */
const COLOUR_ORDER = ['pink', 'lime', 'orange', 'cyan', 'violet', 'white', 'blue', 'mint'] as const;
const NAMES_TRIED = 20;

function freshLook({ members }: RoomInfo): Look {
  const rarest = (part: keyof Look, choices: readonly number[]): number =>
    minBy(choices, (each) => members.filter(({ look }) => look[part] === each).length)!;
  return {
    shape: rarest('shape', range(SHAPES.length)),
    colour: rarest(
      'colour',
      COLOUR_ORDER.map((name) => COLOURS.indexOf(name)),
    ),
  };
}

/** As unlike the others' as chance allows. */
function freshName({ members }: RoomInfo): string {
  const names = range(NAMES_TRIED).map(() => madeUpName({ adjective: Math.random(), animal: Math.random() }));
  const isTaken = (word: string): boolean => members.some(({ name }) => name.includes(word));
  return minBy(names, (name) => name.split(' ').filter(isTaken).length)!;
}

/** A browser may have lost what it stored, and the room then knows them better. */
export function nameIfNew(regular: SofaRegular, me: MemberInfo, room: RoomInfo): void {
  if (regular.name.value !== '') return;
  const [known] =
    onSofaOf(me, [...room.members, ...(room.group?.regulars ?? [])]).find(([, each]) => each === regular) ??
    [];
  const { shape, colour } = known?.look ?? freshLook(room);
  regular.name.value = known?.name ?? freshName(room);
  regular.shape.value = shape;
  regular.colour.value = colour;
}
