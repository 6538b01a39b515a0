import { nextCall } from '../../../client/mechanics/teams/calls.js';
import { DASH, POWER } from '../../../shared/race/commands.js';
import { compareWithTruth, sketch } from '../drawing.js';
import { Party, START } from '../party.js';
import { createKeyboard, createSteering } from '../steering.js';
import { heldPower } from '../../../shared/mechanics/powers/meter.js';
import { isDrilling } from '../../../shared/mechanics/powers/drill.js';

export const LAG_SETTINGS = { rivals: ['normal', 'hard'] };
export const PARTY_LAG_SETTINGS = { ...LAG_SETTINGS, mode: 'party', keys: 4 };

export const FINAL_LAG_SETTINGS = { ...PARTY_LAG_SETTINGS, rounds: 2 };

/** The two scripted players are teammates. In the hunt, the first is the hunter and the second a runner. */
export const TEAMS_LAG_SETTINGS = { ...LAG_SETTINGS, mode: 'teams' };
export const HUNT_LAG_SETTINGS = { ...LAG_SETTINGS, mode: 'hunt', keys: 4 };

/** A room's first race has only two powers. With a score on the books, this one is past it. In a cup it is the final, and both players wait. */
export function skipEarlierRounds(room) {
  if (room.settings.mode !== 'party') return;
  const { rounds } = room.match;
  room.match = { rounds, roundsPlayed: rounds - 1 };
  room.scores = [...room.members, ...room.rivals].map(({ id, name, look, skill = null }, index) => ({
    id,
    name,
    look,
    skill,
    matchPoints: (rounds - 1) * [3, 4, 5, 1][index],
    totalPoints: 5,
    hasStarted: rounds > 1,
    hasFinished: false,
  }));
}

/** How many attacks the first racer suffered and landed in a finished race. */
export function exchangesIn({ stats }) {
  const { hitsTaken = 0, hits = 0 } = stats[0]?.tally ?? {};
  return { hitsTaken, hits };
}

function keyboardDriver(guest) {
  const steer = createSteering({ atEveryBend: true });
  const holdKey = createKeyboard((action) => guest.session.act(action));
  return () =>
    holdKey(
      steer(guest.session.race.scenery.level, guest.racer, guest.session.race.state),
      !guest.racer.moving,
    );
}

/**
 * The presses of two racers who head for the exit on a perfect link, dash and use powers whenever they can, call to their team, and ignore chasers.
 * The second one dawdles at the start, so that the two are not in the same place. They tap as on a phone, or with
 * `holds` press and release as on a keyboard. `helps` are the first one's.
 */
export function recordPresses(seed, { helps, ...settings } = LAG_SETTINGS, holds = false) {
  const party = new Party(settings, { seed });
  const guests = [party.join(), party.join()];
  if (helps) guests[0].ask({ type: 'helps', helps });
  skipEarlierRounds(party.room);
  const drivers = guests.map((guest) => (holds ? keyboardDriver(guest) : () => guest.drive()));
  guests[0].ask(START);
  const { race: truth } = party.room.phase;
  party.runUntil(
    () => guests[0].session.results,
    () =>
      guests.forEach((guest, index) => {
        const { race } = guest.session;
        if (!race || race.tick < 1 + index * 90) return;
        drivers[index]();
        const { moving, dashReadyAt, stunnedUntil } = guest.racer;
        if (heldPower(guest.racer) && !isDrilling(guest.racer) && race.tick > stunnedUntil)
          guest.session.act(POWER);
        if (race.scenery.level.rules.teams && party.nowMs % 4000 === 0)
          guest.session.act(nextCall(race.scenery, race.state, race.self));
        if (moving && race.tick > Math.max(dashReadyAt, stunnedUntil) + 30) guest.session.act(DASH);
      }),
  );
  const scripts = guests.map((_, racer) => truth.log.filter((command) => command.racer === racer));
  return { scripts, results: guests[0].session.results, race: truth };
}

/** Makes each press as the client's own clock reaches its tick. */
export function pressWhenDue(session, script) {
  while (
    session.race &&
    script[0] &&
    session.race.countdownMs <= 0 &&
    script[0].tick <= Math.floor(session.race.tick) + (session.race.isPaused ? 0 : 1)
  ) {
    const { action, tick } = script.shift();
    session.act(action, tick);
  }
}

/** Plays recorded presses again over a simulated link, and says how the first racer's screen fared. With sides, the second's corrections count too. */
export function replayPresses(
  seed,
  { helps, ...settings },
  scripts,
  link,
  eachStep = (_party, _guest) => {},
) {
  const party = new Party(settings, { seed });
  const guests = [party.join(link), party.join(link)];
  const [{ session }] = guests;
  if (helps) guests[0].ask({ type: 'helps', helps });
  skipEarlierRounds(party.room);
  party.run(1500);
  guests[0].ask(START);
  const [live, otherLive, { race, entrants }] = [session.race, guests[1].session.race, party.room.phase];
  const presses = structuredClone(scripts);
  const sketches = [];
  party.runUntil(
    () => session.results,
    () => {
      guests.forEach((guest, index) => pressWhenDue(guest.session, presses[index]));
      eachStep(party, guests[0]);
      if (session.race) sketches.push(sketch(live));
    },
  );
  const { chaserFaults, warningTicks } = compareWithTruth(race, entrants, sketches);
  return {
    results: session.results,
    corrections:
      live.prediction.corrections +
      (race.level.rules.teams || race.level.rules.hunt ? otherLive.prediction.corrections : 0),
    chaserFaults,
    warningTicks,
  };
}
