import { effect, signal } from '@preact/signals';
import { normaliseCode } from '../../shared/protocol/room-code.js';
import { paths, urlFor } from '../../shared/protocol/urls.js';
import { preferences } from './preferences.js';

export const BASE = document.baseURI;

export type Route =
  | { readonly page: 'home' | 'daily' | 'tour' | 'profile' | 'editor' | 'missing' }
  | { readonly page: 'room' | 'screen'; readonly code: string }
  | { readonly page: 'cup'; readonly id: string }
  | { readonly page: 'replay'; readonly id: string | null };

function readRoute(): Route {
  // A hidden code lives in the history entry, which survives a reload and shows nowhere.
  const state: unknown = history.state;
  if (typeof state === 'string') return { page: 'room', code: state };
  if (state instanceof Object && 'screen' in state) return { page: 'screen', code: String(state.screen) };
  const basePath = new URL(BASE).pathname;
  const path = `${location.pathname}/`.startsWith(basePath)
    ? location.pathname.slice(basePath.length)
    : location.pathname.slice(1);
  // Chat apps take a full stop or a bracket after a link to be part of it.
  const [, page = '', rest = ''] = /^(\w*)\/?(.*)/.exec(path) ?? [];
  if (page === 'r' && rest)
    return { page: /\/screen\b/i.test(rest) ? 'screen' : 'room', code: normaliseCode(rest) };
  const id = /^[\w-]+/.exec(rest)?.[0] ?? null;
  if (page === 'replay') return { page, id };
  if (page === 'cup' && id) return { page, id };
  if (page === 'daily' || page === 'tour' || page === 'profile' || page === 'editor') return { page };
  return { page: page === '' ? 'home' : 'missing' };
}

// A sub-path typed without its last slash lies outside what the service worker may answer for.
if (`${location.pathname}/` === new URL(BASE).pathname)
  history.replaceState(history.state, '', BASE + location.search + location.hash);

export const route = signal(readRoute());
window.addEventListener('popstate', () => (route.value = readRoute()));

export function hrefFor(path: string): string {
  return urlFor(BASE, path);
}

export function go(path: string): void {
  history.pushState(null, '', hrefFor(path));
  route.value = readRoute();
}

function roomHref(code: string): string {
  return hrefFor(preferences.hideCode.value ? paths.home : paths.room(code));
}

export function goToRoom(code: string): void {
  history.pushState(code, '', roomHref(code));
  route.value = readRoute();
}

export function showScreenAddress(code: string, hidesCode: boolean): void {
  history.replaceState({ screen: code }, '', hrefFor(hidesCode ? paths.home : paths.screen(code)));
}

effect(() => {
  if (route.value.page === 'room') history.replaceState(route.value.code, '', roomHref(route.value.code));
});
