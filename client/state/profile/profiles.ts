import { batch } from '@preact/signals';
import { COLOURS, MAX_NAME_LENGTH, SHAPES, tidyText } from '../../../shared/protocol/people.js';
import type { NameRequest } from '../../../shared/protocol/requests.js';
import { paths } from '../../../shared/protocol/urls.js';
import type { Look } from '../../../shared/race/entrants.js';
import { isFirstLoad, isProfileToken, persona, preferences } from '../preferences.js';
import { remembered } from '../storage.js';

export interface Profile {
  readonly token: string;
  readonly name: string;
  readonly look: Look;
  /** Only the browser that climbed the ladder has this. */
  readonly ladderWins?: number;
}

/** Those that this browser has had before, so that opening a link loses nothing. */
export const formerProfiles = remembered<readonly Profile[]>('formerProfiles', [], Array.isArray);

/** All of it follows the `#`, which a browser sends to no server and so to no log. */
export function profilePath(): string {
  const { name, look } = persona();
  const fields = { name, look: `${look.shape}${look.colour}`, key: preferences.profile.value };
  return `${paths.profile}#${new URLSearchParams(fields)}`;
}

/** Null for a link that is cut off or damaged. */
export function profileIn(hash: string): Profile | null {
  const fields = new URLSearchParams(hash.slice(1));
  // Chat apps take a full stop or a bracket after a link to be part of it.
  const token = (fields.get('key') ?? '').replace(/\W.*/s, '');
  if (!isProfileToken(token)) return null;
  const [shape = 0, colour = 0] = Array.from(fields.get('look')?.replace(/\D/g, '') ?? '', Number);
  const name = tidyText((fields.get('name') ?? '').slice(0, MAX_NAME_LENGTH)) || persona().name;
  return { token, name, look: { shape: shape % SHAPES.length, colour: colour % COLOURS.length } };
}

/** A profile that was made a moment ago has nothing to switch back to. */
export function restoreProfile({ profile: token, name, look }: NameRequest): void {
  if (!isProfileToken(token)) return;
  switchProfile({ token, name, look }, !isFirstLoad);
}

export function switchProfile({ token, name, look }: Profile, keepsOwn = true): void {
  const own = { token: preferences.profile.value, ...persona(), ladderWins: preferences.stagesWon.value };
  const known = [...(keepsOwn ? [own] : []), ...formerProfiles.value];
  batch(() => {
    formerProfiles.value = known.filter((each) => each.token !== token);
    preferences.isProfileNew.value = preferences.isNew.value = false;
    preferences.profile.value = token;
    preferences.name.value = name;
    preferences.shape.value = look.shape;
    preferences.colour.value = look.colour;
    preferences.stagesWon.value = known.find((each) => each.token === token)?.ladderWins ?? 0;
  });
}
