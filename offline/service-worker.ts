import { clientsClaim } from 'workbox-core';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { PAGE_ROUTES } from '../shared/protocol/urls.js';

// It keeps one build's files and its bare page, all named by their content. It stores nothing that a page asks for.

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. */
declare const FILES: readonly string[];
/** The server puts this in front, since it stamps the page with its own settings. */
declare const PAGE: string;

/** A train's network often neither answers nor fails. */
const PATIENCE_MS = 3000;

/** Set by a tab that is about to reload for a newer build. */
let isOutdated = false;

function isPage({ request, url }: { request: Request; url: URL }): boolean {
  const [name] = url.href.slice(self.registration.scope.length).split(/[/?#]/);
  return request.mode === 'navigate' && PAGE_ROUTES.some((route) => route.split('/')[1] === name);
}

/** A tunnel or a proxy answers for a server that is off. Its own sign-in page is no such answer. */
const isFromNoServer = ({ status }: Response): boolean => status === 404 || status >= 500;

/** The server's page whenever it gives one, so that the kept one hides no new build. */
async function pageFor({ request }: { request: Request }): Promise<Response> {
  const asked = fetch(request);
  const tooLate = new Promise<null>((giveUp) => setTimeout(() => isOutdated || giveUp(null), PATIENCE_MS));
  const answer = await Promise.race([asked, tooLate]).catch(() => null);
  if (answer && !isFromNoServer(answer)) return answer;
  return (await matchPrecache(PAGE)) ?? asked;
}

registerRoute(isPage, pageFor);
precacheAndRoute([...FILES, PAGE].map((url) => ({ url, revision: null })));
self.addEventListener('message', () => (isOutdated = true));
// A new build's page has come from the server by now, so its files must not wait for every tab to close.
void self.skipWaiting();
clientsClaim();
