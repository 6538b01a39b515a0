import type { Signal } from '@preact/signals';
import { range } from '../../../shared/base/lists.js';
import { COLOURS, SHAPES, SOFA_REGULARS } from '../../../shared/protocol/people.js';
import type { Helps } from '../../../shared/race/helps.js';
import { HANDS } from '../../input/bindings.js';
import { isPadId } from '../../input/own-pads.js';
import { areHelps, flag, index, type PersonaChoices } from '../preferences.js';
import { remembered } from '../storage.js';
import type { Device } from './devices.js';

/** Someone who has shared this browser's screen. Rooms know them by their number, so their record is theirs next week too. */
export interface SofaRegular extends PersonaChoices {
  readonly number: number;
  readonly helps: Signal<Helps>;
  /** What they last played with. Null for a number that nobody has had. */
  readonly device: Signal<Device | null>;
  /** A page that has just loaded sees no gamepads, whether or not they are there. */
  readonly isUnplugged: Signal<boolean>;
}

const isDevice = (value: unknown): value is Device => HANDS.some((hand) => hand === value) || isPadId(value);

function regular(number: number): SofaRegular {
  const key = `sofa.${number}`;
  return {
    number,
    name: remembered(`${key}.name`, '', (value) => typeof value === 'string'),
    shape: index(`${key}.shape`, SHAPES.length, 0),
    colour: index(`${key}.colour`, COLOURS.length, 0),
    helps: remembered<Helps>(`${key}.helps`, [], areHelps),
    device: remembered<Device | null>(`${key}.device`, null, isDevice),
    isUnplugged: flag(`${key}.isUnplugged`),
  };
}

let all: readonly SofaRegular[] | undefined;

/** Nothing is stored until somebody shares the screen. */
export function sofaRegulars(): readonly SofaRegular[] {
  return (all ??= range(SOFA_REGULARS).map((at) => regular(at + 1)));
}
