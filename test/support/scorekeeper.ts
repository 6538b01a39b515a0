import assert from 'node:assert/strict';
import { headline } from '../../client/ui/results/headline.js';
import { roomInfo } from '../../server/engine/room/info.js';
import { outcomeOf } from '../../shared/formats/match.js';
import { HUNTERS, RUNNERS } from '../../shared/mechanics/hunt/hunt.js';
import { speakIn } from './language.js';

speakIn('en');

/** The points for a row, worked out from the manual's words and not by the mode. */
function pointsDue(row, rows, mode, isCup) {
  if (row.retired || row.absent) return 0;
  const { deeds, finishTick } = row;
  const beaten = rows.filter((other) => !other.absent && other.place > row.place).length;
  if (mode === 'hunt') {
    const isWinningHunter = deeds.side === HUNTERS && huntersWon(rows);
    const hasWon = (each) =>
      !each.retired && (huntersWon(rows) ? each.deeds.side === HUNTERS : each.finishTick !== null);
    if (isCup && rows.some(hasWon))
      return hasWon(row) ? 3 + rows.filter((each) => !each.absent && !hasWon(each)).length : 1;
    if (isCup) return 1 + beaten;
    return 1 + deeds.keys + deeds.captures + (finishTick === null ? 0 : 2) + (isWinningHunter ? 3 : 0);
  }
  const team = deeds ? rows.filter((other) => other.deeds.side === deeds.side && !other.retired) : [row];
  const bonus = row.place === 1 && team.every((each) => each.finishTick !== null) ? 2 : 0;
  if (mode === 'escape') return 1 + deeds.keys + deeds.rescues + bonus;
  return 1 + beaten + bonus;
}

function huntersWon(rows) {
  const runners = rows.filter(
    ({ deeds, retired, catches }) => deeds.side === RUNNERS && (!retired || catches > 1),
  );
  return 2 * runners.filter(({ finishTick }) => finishTick !== null).length < runners.length;
}

/** Keeps its own books on a room, from the rows of each race alone. */
export class Scorekeeper {
  books = new Map();
  owners = new Map();
  finishers = new Set();

  /** Call it as each race ends. */
  checkResults(room) {
    const { rows } = room.phase.results;
    const { scores, match } = roomInfo(room);
    if (match.roundsPlayed === 1) {
      this.finishers.clear();
      for (const book of this.books.values()) book.matchPoints = 0;
    }
    for (const row of rows) this.enter(row, rows, room);

    const table = scores.map(({ id, matchPoints, totalPoints }) => [id, { matchPoints, totalPoints }]);
    assert.deepEqual(
      table,
      scores.map(({ id }) => [id, this.books.get(id)]),
      'standings that add up the rows',
    );
    const missing = [...this.books].filter(
      ([id, book]) => book.matchPoints > 0 && !scores.some((score) => score.id === id),
    );
    assert.deepEqual(missing, [], 'standings that list everyone with points');
    const outcome = outcomeOf(rows, scores, match);
    // A round with sides has its mode's own headline.
    if (rows[0].deeds && outcome.of === 'race') return;
    assert.equal(
      headline(outcome, rows.length),
      this.headlineDue(rows, scores, match, room.format.name === 'cup'),
      'a headline that names the winner',
    );
  }

  enter(row, rows, { members, formerMembers, phase, format }) {
    const { id, name, look, skill } = row.entrant;
    const owner = skill ? [name, look] : [...members, ...formerMembers].find((each) => each.id === id).player;
    assert.deepEqual(owner, this.owners.get(id) ?? owner, 'points that stay with who earned them');
    assert.equal(
      row.points,
      pointsDue(row, rows, phase.results.mode, format.name === 'cup'),
      'rows with the right points',
    );
    const { matchPoints = 0, totalPoints = 0 } = this.books.get(id) ?? {};
    this.owners.set(id, owner);
    this.books.set(id, { matchPoints: matchPoints + row.points, totalPoints: totalPoints + row.points });
    if (row.finishTick !== null || row.deeds?.isHunter) this.finishers.add(id);
  }

  headlineDue(rows, scores, { rounds, roundsPlayed }, isCup) {
    const announce = (names, prize) =>
      names.length > 1 ? 'A dead heat' : `\u2068${names[0]}\u2069 wins${prize}`;
    const best = Math.min(...rows.map(({ finishTick }) => finishTick ?? Infinity));
    const names = rows.filter(({ finishTick }) => finishTick === best).map(({ entrant }) => entrant.name);
    if (rounds > 1 && roundsPlayed === rounds) {
      const most = Math.max(...scores.map(({ matchPoints }) => matchPoints));
      const onPoints = scores
        .filter(({ id, matchPoints }) => matchPoints === most && this.finishers.has(id))
        .map(({ name }) => name);
      const winners = isCup ? names : onPoints;
      return winners.length > 0 ? announce(winners, ' the match') : 'Nobody wins the match';
    }
    if (rows.length === 1) return names.length > 0 ? 'Finished!' : 'Race over';
    return names.length > 0 ? announce(names, '') : 'Nobody finished';
  }
}
