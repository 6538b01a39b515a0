import catalogues from 'virtual:catalogues';
import { chooseLanguage } from '../languages/choose.js';
import { speak, t } from '../languages/translate.js';
import { showToast } from './messages.js';
import { preferences } from './preferences.js';

export const LANGUAGES = Object.keys(catalogues);

const parts = new Set<'menu' | 'game'>(['menu']);

const catalogueOf = (tag: string): (typeof catalogues)[string] => catalogues[tag]!;

export function languageName(tag: string): string {
  return catalogueOf(tag).name;
}

const wanted = (): string => chooseLanguage([preferences.language.peek(), ...navigator.languages], LANGUAGES);

async function loadWords(): Promise<void> {
  const [tag, count] = [wanted(), parts.size];
  const loaded = await Promise.all([...parts].map((part) => catalogueOf(tag)[part]()));
  // The language, or what is needed of it, may have changed meanwhile.
  if (tag !== wanted() || count !== parts.size) return loadWords();
  speak(tag, Object.assign({}, ...loaded.map((part) => part.default)));
  document.documentElement.lang = tag;
}

/** Resolves once the menu has its words, and from then on follows the player's choice. */
export async function startSpeaking(): Promise<void> {
  await loadWords();
  const follow = (): void => void loadWords().catch(() => showToast(t('common.notLoadedReload')));
  preferences.language.subscribe(follow);
  window.addEventListener('languagechange', follow);
}

/** For code that is fetched after the menu: resolves once the rest of the catalogue is there too. */
export async function withWords<T>(loading: Promise<T>): Promise<T> {
  parts.add('game');
  return (await Promise.all([loading, loadWords()]))[0];
}
