import { keptFor, minBy, passedOn, sum } from '../../../shared/base/lists.js';
import { seedRandom, shuffled } from '../../../shared/base/random.js';
import { type Award, awardsFor } from '../../../shared/formats/cup/awards.js';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { isFinalDue } from '../../../shared/formats/cup/final.js';
import { scoredInCup } from '../../../shared/formats/cup/points.js';
import { addTallies, talliesPassedOn, tallyOf } from '../../../shared/formats/cup/tally.js';
import { TWIST_NAMES, type TwistName, TWISTS } from '../../../shared/formats/cup/twists.js';
import { isMatchOver, isMatchUnderWay } from '../../../shared/formats/match.js';
import { deckFor } from '../../../shared/mechanics/powers/dealing.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import { isAway, isExcused, type Member, nextEntrants } from '../room/room.js';
import { hasSharedScreen } from '../room/seats/sofa.js';
import { listedWaits, planFinal, scoreFinal } from './cup-final.js';
import { keysNeededBy, listedHandicaps, movedHandicaps } from './cup-handicaps.js';
import { finishedCup, roundOf } from './cup-record.js';
import type { Cup, CupState } from './cup-state.js';
import { BREAK_MS, type Clock, type Finished, FOR_FRIENDS, type Format } from './format.js';

export const NEW_CUP: CupState = {
  name: 'cup',
  handicaps: {},
  tallies: {},
  rounds: [],
  twist: null,
  vote: null,
};

const CHOICES = 3;

const isRacer = ({ role }: Member): boolean => role === 'racer';

function change(room: Cup, changes: Partial<CupState>): void {
  room.format = { ...room.format, ...changes };
}

function suits(room: Cup, twist: TwistName): boolean {
  if (TWISTS[twist].settings?.fog && hasSharedScreen(room)) return false;
  return TWISTS[twist].suits(room.settings, nextEntrants(room).length);
}

/** The final has no twist. The host can change a cup's length in a break, so a vote is opened after every round. */
const hasTwist = ({ match }: Cup): boolean => isMatchUnderWay(match) && !isFinalDue(match);
const voteIn = (room: Cup): CupInfo['vote'] => (hasTwist(room) ? room.format.vote : null);

function openVote(room: Cup, { secret }: Clock): void {
  const suitable = TWIST_NAMES.filter((name) => suits(room, name));
  // The twist just raced is offered again only if there are too few others.
  const choices = shuffled(seedRandom(secret()), suitable)
    .toSorted((a, b) => Number(a === room.format.twist) - Number(b === room.format.twist))
    .slice(0, CHOICES);
  change(room, { vote: { choices, votes: {} } });
}

/** The one with the most racers' votes. Watchers break a tie, and then the lot does. */
function nextTwist(room: Cup, lot: string): TwistName | null {
  const {
    format: { vote, twist },
    members,
  } = room;
  if (!hasTwist(room)) return null;
  // With no vote open, this round has been started before.
  const choices = vote?.choices ?? (twist ? [twist] : []);
  const votesFor = (name: TwistName): number =>
    sum(
      members
        .filter(({ id }) => vote?.votes[id] === name)
        .map((voter) => (isRacer(voter) ? members.length : 1)),
    );
  const suitable = choices.filter((name) => suits(room, name));
  return minBy(shuffled(seedRandom(lot), suitable), (name) => -votesFor(name)) ?? null;
}

function addToTallies(room: Cup, { race, results: { rows } }: Finished): void {
  const tallies = { ...room.format.tallies };
  for (const row of rows)
    tallies[row.entrant.id] = addTallies(
      tallies[row.entrant.id],
      tallyOf(row, rows, race.stats, race.state.tick),
    );
  change(room, { tallies });
}

function awardsIn({ scores, format: { tallies } }: Cup): Award[] {
  return awardsFor(
    scores.flatMap(({ id, name, look, skill }) => {
      const tally = tallies[id];
      return tally ? [{ entrant: { id, name, look, skill }, tally }] : [];
    }),
  );
}

/** A party's match: handicaps, a vote on each round's twist, a pursuit final, and awards at the end. */
export const cup: Format<CupState> = {
  allows: FOR_FRIENDS,

  info(room) {
    const { name, twist } = room.format;
    return { name, twist, vote: voteIn(room), handicaps: listedHandicaps(room), waits: listedWaits(room) };
  },

  prepare(room, _, lot) {
    const twist = (room.format.vote ?? room.format.twist) && nextTwist(room, lot());
    // The last maze may not suit another twist.
    const lastLevel = twist === room.format.twist ? room.lastLevel : null;
    return { ...room, lastLevel, format: { ...room.format, twist, vote: null } };
  },

  settings({ match, format: { twist } }) {
    if (isFinalDue(match)) return { fog: false };
    return (twist && TWISTS[twist].settings) ?? {};
  },

  plan(room, usual, entrants) {
    const { level, fog } = usual;
    const twist = room.format.twist && TWISTS[room.format.twist];
    return {
      level: { ...level, rules: twist?.rules?.(level.rules) ?? level.rules },
      deck: twist?.deck ?? deckFor(fog, !room.isSolo && room.scores.length === 0 && !room.group),
      keepsStats: true,
      ...keysNeededBy(room, usual, entrants),
      ...(isFinalDue(room.match) && planFinal(room, usual, entrants)),
    };
  },

  score: scoredInCup,

  finish(room, finished, clock) {
    change(room, { handicaps: movedHandicaps(room, finished) });
    if (room.match.rounds === 1) return {};
    addToTallies(room, finished);
    change(room, { rounds: [...room.format.rounds, roundOf(room, finished)] });
    if (isMatchOver(room.match)) {
      scoreFinal(room, finished.results);
      const awards = awardsIn(room);
      return {
        results: { awards, cupId: finished.record.id },
        record: { cup: finishedCup(room, finished, awards, clock.dateMs()) },
      };
    }
    openVote(room, clock);
    return { breakMs: BREAK_MS };
  },

  afterOtherRace: (state) => ({ ...state, twist: null, vote: null }),

  forNewMatch: (state, mayReturn) => ({
    ...state,
    tallies: {},
    rounds: [],
    vote: null,
    handicaps: keptFor(state.handicaps, mayReturn),
  }),

  toKeep: ({ name, handicaps }, mayReturn) => ({ name, handicaps: keptFor(handicaps, mayReturn) }),

  passOn(state, from, to) {
    const passed = (id: string): string => (id === from ? to : id);
    return {
      ...state,
      handicaps: passedOn(state.handicaps, from, to),
      tallies: talliesPassedOn(state.tallies, from, to),
      rounds: state.rounds.map((round) => ({ ...round, winnerIds: round.winnerIds.map(passed) })),
    };
  },

  /** Handicaps start from the number of keys, so a new number starts them again. */
  configure(room, { keys, mode }) {
    if (keys !== room.settings.keys && mode === room.settings.mode) change(room, { handicaps: {} });
  },

  handle(room, member, request) {
    const { handicaps } = room.format;
    const vote = voteIn(room);
    if (request.type === 'set-handicap') {
      const listed = Object.keys(listedHandicaps(room));
      if (!listed.includes(request.racer))
        throw new Refusal(listed.length > 0 ? 'no-such-member' : 'not-now');
      change(room, { handicaps: { ...handicaps, [request.racer]: { keys: request.keys, reason: 'host' } } });
    } else if (room.phase.name === 'results' && vote?.choices.includes(request.twist)) {
      change(room, { vote: { ...vote, votes: { ...vote.votes, [member.id]: request.twist } } });
    } else throw new Refusal('not-now');
  },

  /** Once every racer who is here has voted, or where only bots and programs race, every watcher. */
  isReady(room, nowMs) {
    const [{ members }, vote] = [room, voteIn(room)];
    const here = members.filter(
      (member) => !member.isProgram && (!isAway(member) || isExcused(member, nowMs)),
    );
    const voters = here.some(isRacer) ? here.filter(isRacer) : here;
    return !voters.every(isAway) && voters.every(({ id }) => vote?.votes[id]);
  },
};
