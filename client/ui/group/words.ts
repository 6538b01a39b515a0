import { language } from '../../languages/translate.js';
import { isolated, listText } from '../../languages/words.js';

export function dateText(dateMs: number): string {
  return new Date(dateMs).toLocaleDateString(language.value, { month: 'short', day: 'numeric' });
}

export function namesText(people: readonly { readonly name: string }[]): string {
  return listText(people.map(({ name }) => isolated(name)));
}
