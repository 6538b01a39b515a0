import type { FormatName } from '../../../shared/formats/index.js';
import { MODES } from '../../../shared/modes/index.js';
import type { Mode } from '../../../shared/modes/mode.js';
import type { ModeName } from '../../../shared/modes/settings.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import type { FormatState, Member, Room } from '../room/room.js';
import { cup, NEW_CUP } from './cup.js';
import { daily } from './daily.js';
import { FOR_FRIENDS, type Format, type FormatRequest } from './format.js';
import { stage } from './stage.js';
import { NEW_STREAK, streak } from './streak.js';

const FORMATS: Record<FormatName, Format> = {
  match: { allows: FOR_FRIENDS, info: () => ({ name: 'match' }) },
  cup,
  streak,
  stage,
  daily,
};

/** How each format begins, for those that follow from the mode. */
const FIRST_STATES: Record<Mode['format'], FormatState> = {
  match: { name: 'match' },
  cup: NEW_CUP,
  streak: NEW_STREAK,
};

export function formatOf({ format }: Pick<Room, 'format'>): Format {
  return FORMATS[format.name];
}

export function firstStateFor(mode: ModeName): FormatState {
  return FIRST_STATES[MODES[mode].format];
}

/** Friends who try another mode find their handicaps and records as they left them. */
export function switchFormat(room: Room, mode: ModeName): void {
  const first = firstStateFor(mode);
  const states = [room.format, ...room.shelvedFormats];
  room.format = states.find(({ name }) => name === first.name) ?? first;
  room.shelvedFormats = states.filter((state) => state !== room.format);
}

/** Changes the state of every format that the room has played. Undefined leaves one as it is. */
export function changeFormats(
  room: Room,
  change: (format: Format, state: FormatState) => FormatState | undefined,
): void {
  const changed = (format: FormatState): FormatState => change(formatOf({ format }), format) ?? format;
  room.format = changed(room.format);
  room.shelvedFormats = room.shelvedFormats.map(changed);
}

/** Gives a room that has been opened again what its formats had kept. */
export function resumeFormats(room: Room, kept: readonly FormatState[]): void {
  room.shelvedFormats = Object.values(FIRST_STATES).filter(({ name }) => name !== room.format.name);
  changeFormats(room, (_, first) => ({ ...first, ...kept.find(({ name }) => name === first.name) }));
}

export function askFormat(room: Room, member: Member, request: FormatRequest): void {
  const format = formatOf(room);
  if (!format.handle) throw new Refusal('not-now');
  format.handle(room, member, request);
}
