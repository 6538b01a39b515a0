import { DASH } from '../../shared/race/commands.js';
import { Party } from './party.js';

export const LAG_SETTINGS = { rivals: ['normal', 'hard'] };

/**
 * The presses of two racers who head for the exit on a perfect link, dash whenever they can, and ignore chasers.
 * The second one dawdles at the start, so that the two are not in the same place.
 */
export function recordPresses(seed, settings = LAG_SETTINGS) {
  const party = new Party(settings, { seed });
  const guests = [party.join(), party.join()];
  guests[0].ask({ type: 'start', sameMaze: false });
  const { log } = party.room.phase.race;
  party.runUntil(
    () => guests[0].session.results,
    () =>
      guests.forEach((guest, index) => {
        const { race } = guest.session;
        if (!race || race.tick < 1 + index * 90) return;
        guest.drive();
        const { moving, dashReadyAt, stunnedUntil } = guest.racer;
        if (moving && race.tick > Math.max(dashReadyAt, stunnedUntil) + 30) guest.session.act(DASH);
      }),
  );
  const scripts = guests.map((_, racer) => log.filter((command) => command.racer === racer));
  return { scripts, results: guests[0].session.results };
}

/** Makes each press as the client's own clock reaches its tick. */
export function pressWhenDue(session, script) {
  while (
    session.race &&
    script[0] &&
    session.race.countdownMs <= 0 &&
    script[0].tick <= Math.floor(session.race.tick) + 1
  ) {
    const { action, tick } = script.shift();
    session.act(action, tick);
  }
}
