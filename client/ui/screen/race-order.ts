import { sideOf } from '../../../shared/mechanics/sides.js';
import { racerNumber } from '../../../shared/race/entrants.js';
import { isWin, type Standing } from '../../../shared/race/standings.js';
import { racerAt } from '../../../shared/race/state.js';
import { t } from '../../languages/translate.js';
import { MODE_VIEWS, sidesViewOf } from '../modes/index.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import { type Listing, listingOf, type Table } from '../modes/view.js';
import type { Line, Section } from './roll.js';

/** How a race stands. The list, the banner and the board all show the same one. */
export interface RaceOrder {
  readonly table: Table;
  readonly sections: readonly Section[];
  /** A racer or a team. Null while most are level, and in a mode that has no places. */
  readonly leader: Line | null;
  readonly hasWon: boolean;
  /** The leader's number, or those of all the leading team. */
  readonly leadingRacer: number | null;
  readonly leadingTeam: readonly number[];
  /** Every racer, in the order in which they get a name on the board. */
  readonly named: readonly { readonly racer: number; readonly place?: number }[];
}

/** So many are named with their place, ahead of the people who are further back. */
const PODIUM_PLACES = 3;

/** Of those who share first place, whoever was leading still is. */
function leaderAmong(listings: readonly Listing[], formerId: string | undefined): Listing | undefined {
  const firsts = listings.filter(({ place }) => place === 1);
  if (firsts.length > listings.length / 2) return undefined;
  return firsts.find(({ entrant }) => entrant.id === formerId) ?? firsts[0];
}

function isLevel(listings: readonly Listing[]): boolean {
  return listings.length > 1 && listings.every(({ place }) => place === 1);
}

function lineOf({ entrant, place, note, keys }: Listing, row?: Standing): Line {
  const tone = row?.retired ? 'gone' : typeof row?.finishTick === 'number' ? 'out' : undefined;
  return { person: entrant, place, note, keys, tone };
}

function freeForAll(table: Table, listings: readonly Listing[], formerId?: string): RaceOrder {
  const { scenery, rows } = table;
  const first = leaderAmong(listings, formerId);
  const hasPlaces = !isLevel(listings);
  const entries = listings
    .toSorted((a, b) => Number(b === first) - Number(a === first))
    .map((listing) => {
      const racer = racerNumber(scenery.entrants, listing.entrant.id)!;
      const row = rows.find((each) => each.racer === racer)!;
      const line: Line = {
        ...lineOf(listing, row),
        progress: Math.max(0, 1 - row.shareLeft),
        ...(!hasPlaces && { place: undefined }),
        ...(listing === first && { tone: 'lead' }),
      };
      return { racer, row, line, isBot: listing.entrant.skill !== null };
    });
  const [front] = entries;
  const podium = first ? entries.slice(0, PODIUM_PLACES) : [];
  const rest = entries.slice(podium.length).toSorted((a, b) => Number(a.isBot) - Number(b.isBot));
  return {
    table,
    sections: [{ lines: entries.map(({ line }) => line) }],
    leader: first && front ? front.line : null,
    hasWon: front !== undefined && isWin(front.row),
    leadingRacer: first && front ? front.racer : null,
    leadingTeam: [],
    named: [
      ...podium.map(({ racer, line }) => ({ racer, place: line.place })),
      ...rest.map(({ racer }) => ({ racer })),
    ],
  };
}

function bySides(table: Table, listings: readonly Listing[], formerId?: string): RaceOrder {
  const { scenery, state, rows } = table;
  const numberOf = ({ entrant }: Listing): number | null => racerNumber(scenery.entrants, entrant.id);
  const teams = listings.filter((listing) => numberOf(listing) === null);
  // Where the mode lists only teams, their racers are listed as the one team of an Escape is.
  const people = teams.length > 0 ? MODE_VIEWS.escape.listings(table) : listings;
  const first = leaderAmong(teams, formerId);
  const sideAt = (racer: number): number => sideOf(racerAt(state, racer));
  const racers = scenery.entrants.map((_, racer) => racer);
  const sections = [...new Set(racers.map(sideAt))]
    .toSorted((a, b) => a - b)
    .map((side): Section => {
      const own = people.filter((listing) => sideAt(numberOf(listing)!) === side);
      const lines = own.map((listing) => {
        const racer = numberOf(listing)!;
        const keys = teams.length > 0 ? '' : listingOf(table, racer).keys;
        return lineOf(
          { ...listing, keys },
          rows.find((row) => row.racer === racer),
        );
      });
      const team = teams.find(({ entrant }) => entrant.id === String(side));
      const place = isLevel(teams) ? undefined : team?.place;
      if (team)
        return { heading: { ...lineOf(team), place, tone: team === first ? 'lead' : undefined }, lines };
      const name = MODE_SUMMARIES[scenery.mode.name].sides?.[side]?.name;
      return { heading: name && { person: { id: String(side), name: t(name) } }, lines };
    });
  const leading = racers.filter((racer) => String(sideAt(racer)) === first?.entrant.id);
  const rank = (racer: number): number =>
    (scenery.entrants[racer]!.skill ? 2 : 0) + (leading.includes(racer) ? 0 : 1);
  return {
    table,
    sections,
    leader: first ? lineOf(first) : null,
    hasWon: rows.some(isWin),
    leadingRacer: null,
    leadingTeam: leading,
    named: racers.toSorted((a, b) => rank(a) - rank(b)).map((racer) => ({ racer })),
  };
}

export function orderOf(table: Table, former: RaceOrder | null): RaceOrder {
  const { name } = table.scenery.mode;
  const arrange = sidesViewOf(name) ? bySides : freeForAll;
  return arrange(table, MODE_VIEWS[name].listings(table), former?.leader?.person.id);
}
