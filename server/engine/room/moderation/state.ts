/** A name that a host gave. Like a silence it goes by the profile, so another tab or seat does not shake it off. */
export interface GivenName {
  readonly player: string;
  readonly name: string;
  readonly by: string;
}

export interface Silence {
  readonly player: string;
  readonly isByDeputy: boolean;
}

/** What the host has done about people's words. A kept room keeps all of it. */
export interface Moderation {
  /** The host's class switch. */
  isClassroom?: boolean;
  /** By id. They are stored, so that nobody's changes when someone who had their first choice is forgotten. */
  madeUpNames?: Readonly<Record<string, string>>;
  givenNames?: readonly GivenName[];
  silences?: readonly Silence[];
}

/** Past this many given names or silences, the oldest lapses. */
export const MOST_REMEMBERED = 500;
