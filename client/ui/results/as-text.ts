import { range } from '../../../shared/base/lists.js';
import { language } from '../../languages/translate.js';

// A spreadsheet guesses at a cell's type even in quotes. Papa Parse's own guard knows only formulas.

/** A formula or a number starts with no letter. Truth has a word in each language, and a Chinese date needs no digit. */
const NOT_A_NAME =
  /^\P{L}|^[〇一二三四五六七八九十]+[年月]|^(true|false|verdadero|falso|verdadeiro|vero|vrai|faux|wahr|falsch|waar|onwaar)\s*$/iu;

/** What may stand beside a number: `kr`, `PM` or `USD`. */
const UNIT = /^(\p{L}{1,2}|[A-Z]{3})$/u;

/** Where lists are parted by semicolons, as in Spain, a spreadsheet starts a new cell at one, whatever the quotes say. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Months and weekdays in English, the game's language and the device's. */
function calendarWords(): string[] {
  return ['en', language.value, undefined].flatMap((locale) => {
    const format = new Intl.DateTimeFormat(locale, { month: 'long', weekday: 'long' });
    const parts = range(12).flatMap((month) => format.formatToParts(new Date(2001, month, 1)));
    return parts.map(({ value }) => value.toLowerCase());
  });
}

/** "May 5" and "kr 5" are, and "Sam 2" is not. */
function isDateOrAmount(name: string): boolean {
  if (!/\p{N}/u.test(name)) return false;
  const known = calendarWords();
  const isPart = (word: string): boolean =>
    UNIT.test(word) || known.some((each) => each.startsWith(word.toLowerCase()));
  return (name.match(/\p{L}+/gu) ?? []).every(isPart);
}

/** With an apostrophe wherever it would not otherwise stay text. */
export function asText(name: string): string {
  const mark = NOT_A_NAME.test(name) || isDateOrAmount(name) ? "'" : '';
  return mark + name.replace(FORMULA_AFTER_SEMICOLON, ";'");
}
