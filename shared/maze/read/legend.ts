import type { Fault, FaultCode } from '../fault.js';
import { MazeError } from '../maze.js';
import { BLANK, charactersOf, type Legend, type Meaning, MEANINGS, quote, symbolFor } from './symbols.js';

/** A legend, or part of one, as someone gives it: `{ wall: '#X', open: ['0', '-1'] }`. */
export type GivenLegend = Readonly<Partial<Record<Meaning, string | readonly string[]>>>;

/** What each of a grid's symbols means, where that is known. */
export type Meanings = Map<string, Meaning>;

export function legendOf(meanings: Meanings): Required<Legend> {
  const legend: Required<Legend> = { wall: [], open: [], start: [], exit: [], key: [], lair: [] };
  for (const [symbol, meaning] of meanings) legend[meaning].push(symbol);
  for (const meaning of MEANINGS) legend[meaning].sort();
  return legend;
}

export function meaningsOf(legend: Legend): Meanings {
  return new Map(MEANINGS.flatMap((meaning) => (legend[meaning] ?? []).map((symbol) => [symbol, meaning])));
}

/** The symbols can be read in more than one way. The English message adds the flags that settle it. */
export class Doubt extends MazeError {
  /** `guess` has the meanings that are not in doubt. */
  constructor(
    readonly guess: Meanings,
    code: FaultCode,
    values: Fault['values'],
    choices: Legend,
  ) {
    super(code, values);
    const flags = Object.entries(choices).flatMap(([meaning, symbols]) =>
      symbols.map((symbol) => `--${meaning} ${inShell(symbol)}`),
    );
    this.message += ` Settle it with ${flags.join(' or ')}.`;
  }
}

export function without(meanings: Meanings, ...symbols: string[]): Meanings {
  return new Map([...meanings].filter(([symbol]) => !symbols.includes(symbol)));
}

export function eitherIs(what: 'wall' | 'start' | 'exit', meanings: Meanings, a: string, b: string): Doubt {
  const values = { first: quote(a), second: quote(b) };
  return new Doubt(without(meanings, a, b), `either-is-${what}`, values, { [what]: [a, b] });
}

function inShell(symbol: string): string {
  if (/^\w+$/.test(symbol)) return quote(symbol).slice(1, -1);
  return symbol === "'" ? quote(symbol) : `'${quote(symbol).slice(1, -1)}'`;
}

/** `text` is one symbol, several with commas or spaces between them, or a run of characters. */
function symbolsNamed(text: string, symbols: readonly string[]): string[] {
  const find = (name: string): string[] => {
    const wanted = symbolFor(name);
    if (symbols.includes(wanted)) return [wanted];
    const folded = wanted.toLowerCase() === 'space' ? BLANK : wanted.toLowerCase();
    return symbols.filter((symbol) => symbol.toLowerCase() === folded);
  };
  const whole = find(text);
  if (whole.length > 0 || /^(space|-\d+)$/i.test(text)) return whole;
  const isList = /^[^, ]+(?:[, ]+[^, ]+)+$/.test(text);
  return (isList ? text.split(/[, ]+/) : charactersOf(text)).flatMap(find);
}

/** Checks a given legend against a grid's symbols. */
export function meaningsIn(given: GivenLegend, symbols: readonly string[]): Meanings {
  const stray = Object.keys(given).find((key) => !MEANINGS.some((meaning) => meaning === key));
  if (stray) throw new MazeError('meaning-unknown', { meaning: quote(stray), known: MEANINGS.join(', ') });
  const meanings: Meanings = new Map();
  for (const meaning of MEANINGS) {
    const texts = [given[meaning] ?? []].flat().map(String);
    const named = texts.flatMap((text) => symbolsNamed(text, symbols));
    if (texts.length > 0 && named.length === 0) {
      const values = { symbol: texts.map(quote).join(' '), symbols: symbols.map(quote).join(' ') };
      throw new MazeError('symbol-absent', values);
    }
    for (const symbol of named) {
      if ((meanings.get(symbol) ?? meaning) !== meaning)
        throw new MazeError('symbol-twice', { symbol: quote(symbol) });
      meanings.set(symbol, meaning);
    }
  }
  return meanings;
}
