import { language, t } from '../../languages/translate.js';
import { isolated, listText } from '../../languages/words.js';

export function dateText(dateMs: number): string {
  return new Date(dateMs).toLocaleDateString(language.value, { month: 'short', day: 'numeric' });
}

/** A long list would take over a heading. */
const MOST_NAMED = 3;

export function namesText(people: readonly { readonly name: string }[]): string {
  if (people.length > MOST_NAMED) return t('group.players', { count: people.length });
  return listText(people.map(({ name }) => isolated(name)));
}
