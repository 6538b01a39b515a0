import { minBy } from '../../../shared/base/lists.js';
import { isMatchOver, isMatchUnderWay } from '../../../shared/formats/match.js';
import { MODES } from '../../../shared/modes/index.js';
import { type Award, awardsFor } from '../../../shared/formats/cup/awards.js';
import { addTallies, tallyOf } from '../../../shared/formats/cup/tally.js';
import { TWIST_NAMES, type TwistName, TWISTS } from '../../../shared/formats/cup/twists.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import type { Results } from '../../../shared/protocol/messages.js';
import { seedRandom, shuffled } from '../../../shared/base/random.js';
import type { Race } from '../race/race.js';
import type { RoomContext } from '../room/context.js';
import { nextEntrants } from '../room/round/plan.js';
import { isAway, isExcused, type Member, type Room } from '../room/room.js';

const CHOICES = 3;
/** Time to read the standings and vote. Once everyone has voted, no more than the shorter time is left. */
export const INTERVAL_MS = 16_000;
const AFTER_VOTES_MS = 5000;

const isRacer = ({ role }: Member): boolean => role === 'racer';

/** A cup is a party's match of several rounds. */
function isCup({ settings, match }: Room): boolean {
  return MODES[settings.mode].format === 'cup' && match.rounds > 1;
}

function suits(room: Room, twist: TwistName): boolean {
  return TWISTS[twist].suits(room.settings, nextEntrants(room).length);
}

function openInterval(room: Room, { nowMs, secret }: RoomContext): void {
  const suitable = TWIST_NAMES.filter((name) => suits(room, name));
  // The twist just raced is offered again only if there are too few others.
  const choices = shuffled(seedRandom(secret()), suitable)
    .toSorted((a, b) => Number(a === room.twist) - Number(b === room.twist))
    .slice(0, CHOICES);
  room.interval = { choices, votes: {}, endsAtMs: nowMs() + INTERVAL_MS };
}

/** Call it once a race's points are in the scores. After a cup's last round it returns the awards. */
export function closeRound(
  room: Room,
  race: Race,
  { rows }: Results,
  context: RoomContext,
): Award[] | undefined {
  if (!isCup(room)) return undefined;
  for (const row of rows) {
    const { id } = row.entrant;
    room.tallies[id] = addTallies(room.tallies[id], tallyOf(row, rows, race.stats, race));
  }
  if (!isMatchOver(room.match)) {
    openInterval(room, context);
    return undefined;
  }
  return awardsFor(
    room.scores.flatMap(({ id, name, look, skill }) => {
      const tally = room.tallies[id];
      return tally ? [{ entrant: { id, name, look, skill }, tally }] : [];
    }),
  );
}

/** The twist for the round that would start now: the one with the most racers' votes. Watchers break a tie, and then the lot does. */
export function nextTwist(room: Room, lot: string): TwistName | null {
  const { interval, members } = room;
  if (!isCup(room) || !isMatchUnderWay(room.match)) return null;
  // With no interval, this round has been started before.
  const choices = interval?.choices ?? (room.twist ? [room.twist] : []);
  const votesFor = (name: TwistName): number =>
    members
      .filter(({ id }) => interval?.votes[id] === name)
      .reduce((sum, voter) => sum + (isRacer(voter) ? members.length : 1), 0);
  const suitable = choices.filter((name) => suits(room, name));
  return minBy(shuffled(seedRandom(lot), suitable), (name) => -votesFor(name)) ?? null;
}

export function vote(room: Room, voter: Member, twist: TwistName, nowMs: number): void {
  const { interval, phase } = room;
  if (phase.name !== 'results' || !interval?.choices.includes(twist)) throw new Refusal('not-now');
  room.interval = { ...interval, votes: { ...interval.votes, [voter.id]: twist } };
  shortenInterval(room, nowMs);
}

/** Cuts the wait once every racer who is here has voted, or where only bots race, every watcher. True if it did. */
export function shortenInterval(room: Room, nowMs: number): boolean {
  const { interval, members } = room;
  if (!interval || (interval.endsAtMs ?? 0) <= nowMs + AFTER_VOTES_MS) return false;
  const here = members.filter((member) => !isAway(member) || isExcused(member, nowMs));
  const voters = here.some(isRacer) ? here.filter(isRacer) : here;
  if (voters.every(isAway) || !voters.every(({ id }) => id in interval.votes)) return false;
  setIntervalEnd(room, nowMs + AFTER_VOTES_MS);
  return true;
}

/** Stops the clock between rounds, or with a time, sets it going. */
export function setIntervalEnd(room: Room, endsAtMs: number | null): void {
  room.interval &&= { ...room.interval, endsAtMs };
}

export function hold(room: Room, held: boolean, nowMs: number): void {
  if (room.phase.name !== 'results' || !room.interval) throw new Refusal('not-now');
  setIntervalEnd(room, held ? null : (room.interval.endsAtMs ?? nowMs + AFTER_VOTES_MS));
}

export function isIntervalOver({ phase, interval }: Room, nowMs: number): boolean {
  return phase.name === 'results' && nowMs >= (interval?.endsAtMs ?? Infinity);
}
