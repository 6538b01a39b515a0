import Papa from 'papaparse';
import { marksOf, placesBy, type RoundMarks } from '../../../shared/formats/match.js';
import type { Results, RoomInfo } from '../../../shared/protocol/messages.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import { inSeconds } from '../../../shared/race/rules.js';
import { t } from '../../languages/translate.js';
import { asText } from './as-text.js';

type Cell = string | number | null;
type Standings = Pick<RoomInfo, 'match' | 'scores'>;

function kindOf({ skill, isProgram }: Entrant): string {
  return t('csv.kindOf', { kind: skill ? 'bot' : isProgram ? 'program' : 'person' });
}

function secondsOf(ticks: number | null): number | null {
  return ticks === null ? null : inSeconds(ticks);
}

function roundCells(marks: RoundMarks, id: string): Cell[] {
  const [place = null, ticks = null, points = null] = marks[id] ?? [];
  return [place, secondsOf(ticks), points];
}

/** A heading, and a row for everyone who has started a race of this match. */
function tableOf({ match, scores }: Standings, results: Results): [heading: string[], rows: Cell[][]] {
  const latest = marksOf(results.rows);
  const rounds = [...(results.earlierRounds ?? []), latest];
  const isMatch = match.rounds > 1;
  // A room from an earlier release does not know its first rounds.
  const firstRound = match.roundsPlayed - rounds.length + 1;
  const roundHeadings = rounds.flatMap((_, index) =>
    (['roundPlace', 'roundTime', 'roundPoints'] as const).map((name) =>
      t(`csv.${name}`, { round: firstRound + index }),
    ),
  );
  const starters = scores.filter(({ hasStarted }) => hasStarted);
  const rows = placesBy(starters, 'matchPoints')
    // In a single race, racers with the same points may still have different places.
    .map(({ entrant, place }) => ({ entrant, place: isMatch ? place : (latest[entrant.id]?.[0] ?? place) }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ entrant, place }) => [
      place,
      asText(entrant.name),
      kindOf(entrant),
      entrant.matchPoints,
      ...(isMatch
        ? rounds.flatMap((marks) => roundCells(marks, entrant.id))
        : [secondsOf(latest[entrant.id]?.[1] ?? null)]),
    ]);
  const heading = [t('common.place'), t('csv.name'), t('csv.kind'), t('results.points')];
  return [[...heading, ...(isMatch ? roundHeadings : [t('csv.time')])], rows];
}

/** The match so far. Without the byte order mark, Excel would not read it as UTF-8. */
export function resultsCsv(room: Standings, results: Results): string {
  const [heading, rows] = tableOf(room, results);
  const body = Papa.unparse(rows, { quotes: [false, true] });
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse([heading])}\r\n${body}\r\n`;
}
