import { minBy, range } from '../../shared/lists.js';
import type { Person } from '../../shared/protocol/messages.js';
import { COLOURS, type Look, MAX_NAME_LENGTH, SHAPES, tidyText } from '../../shared/protocol/people.js';

/** Two tabs of one browser bring the same name, so the second becomes "Name 2". */
export function distinctName(wanted: string, others: readonly Person[]): string {
  let name = wanted;
  for (let copy = 2; others.some((other) => other.name === name); copy++) {
    name = `${tidyText(wanted.slice(0, MAX_NAME_LENGTH - 4))} ${copy}`;
  }
  return name;
}

/** The pairing of shape and colour that stands out most from everyone else's. */
export function freshLook(others: readonly Person[]): Look {
  const looks = range(SHAPES.length).flatMap((shape) =>
    range(COLOURS.length).map((colour) => ({ shape, colour })),
  );
  const likeness = (a: Look, b: Look): number =>
    a.shape === b.shape && a.colour === b.colour
      ? 1000
      : Number(a.shape === b.shape) + Number(a.colour === b.colour);
  return minBy(looks, (look) => others.reduce((sum, other) => sum + likeness(look, other.look), 0))!;
}

export function distinctLook(wanted: Look, others: readonly Person[]): Look {
  const taken = others.some(({ look }) => look.shape === wanted.shape && look.colour === wanted.colour);
  return taken ? freshLook(others) : wanted;
}
