import escapeHtml from 'escape-html';
import { type Request, Router } from 'express';
import { championsOf, type CupRecord } from '../../shared/formats/cup/record.js';
import { themeOf } from '../../shared/formats/daily.js';
import { dayOf } from '../../shared/base/days.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import { paths, urlFor } from '../../shared/protocol/urls.js';
import { isAssisted } from '../../shared/race/helps.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { capitalised } from '../../shared/base/words.js';
import type { WorldName } from '../../shared/maze/worlds.js';
import { basePathOf } from '../config.js';
import type { Services } from '../services.js';
import { promptly } from '../store/promptly.js';
import { clientAddress } from './addresses.js';

/** A person may be waiting for the page, so after this long a replay or a cup gets the plain preview. */
const PATIENCE_MS = 500;

/** What a chat app shows for a link. */
interface Preview {
  readonly title: string;
  readonly text: string;
  readonly world: WorldName;
}

const GAME: Preview = {
  title: 'Mazerush',
  text: 'Race your friends through a maze. No account, any device.',
  world: 'neon',
};
/** It is the same for every code, so it tells nobody who is in a room, or even that there is one. */
const ROOM: Preview = { ...GAME, title: 'Join my Mazerush room' };
const REPLAY: Preview = { ...GAME, title: 'A Mazerush replay', text: 'Watch the race, then try to beat it.' };
const CUP: Preview = { ...GAME, title: 'A Mazerush cup', text: 'See the podium, and watch each round.' };

function dailyPreview(day: string): Preview {
  const { world, twist } = themeOf(day);
  return {
    title: `Mazerush daily race, ${day}`,
    text: `${capitalised(world)}, with the ${capitalised(twist)} twist. Everyone races the same maze.`,
    world,
  };
}

/** The title names the fastest human racer, if one finished unassisted. */
function replayPreview({ racers, results, relaxed, world = 'neon' }: ReplayFile): Preview {
  for (const { racer, finishTick } of results) {
    const entrant = racers[racer];
    if (finishTick === null || entrant?.skill !== null || isAssisted({ relaxed }, entrant)) continue;
    const time = (finishTick / TICKS_PER_SECOND).toFixed(2);
    return { ...REPLAY, title: `${entrant.name} got out in ${time} s`, world };
  }
  return { ...REPLAY, world };
}

function cupPreview(cup: CupRecord): Preview {
  const names = championsOf(cup).map(({ name }) => name);
  const verdict = `${new Intl.ListFormat('en').format(names)} ${names.length > 1 ? 'shared' : 'won'} the cup`;
  return {
    title: names.length > 0 ? verdict : CUP.title,
    text: cup.roomName === null ? CUP.text : `${cup.roomName}: ${CUP.text}`,
    world: cup.rounds.at(-1)?.world ?? CUP.world,
  };
}

/** The picture's URL must be absolute. A forged header affects only the answer to whoever sent it. */
function baseOf(request: Request, { config }: Services): string | null {
  const forwarded = (name: string): string | undefined =>
    request.get(`x-forwarded-${name}`)?.split(',')[0]?.trim();
  const scheme = forwarded('proto') === 'https' ? 'https' : 'http';
  const base =
    config.publicUrl ?? `${scheme}://${forwarded('host') ?? request.get('host')}${basePathOf(config)}`;
  return URL.canParse(base) ? base : null;
}

function tagsFor({ title, text, world }: Preview, base: string | null, build: string): string {
  const picture = base && urlFor(base, `${paths.previewPicture(world)}?${build}`);
  const properties = {
    type: 'website',
    site_name: GAME.title,
    title,
    description: text,
    ...(picture && { image: picture }),
  };
  return Object.entries(properties)
    .map(([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}">`)
    .concat('<meta name="twitter:card" content="summary_large_image">')
    .join('');
}

/** Leaves a page's Open Graph tags in `response.locals.preview`, for the route that sends the page. */
export function previewRoutes(services: Services): Router {
  const { archive, quotas, config, manager, build } = services;
  const router = Router();
  const show = (
    path: string | string[],
    previewFor: (request: Request) => Preview | Promise<Preview>,
  ): Router =>
    router.get(path, async (request, response, next) => {
      response.locals.preview = tagsFor(await previewFor(request), baseOf(request, services), build);
      next();
    });
  const showStored = (path: string, plain: Preview, previewOf: (id: string) => Promise<Preview>): Router =>
    show(path, (request) => {
      const read = quotas.reads
        .spend(clientAddress(request, config.trustProxy))
        // Chat apps take a full stop or a bracket after a link to be part of it.
        .then(() => previewOf(String(request.params.id).replace(/[^\w-].*/s, '')));
      return promptly(read, plain, PATIENCE_MS);
    });
  show(['/', `/${paths.tour}`, `/${paths.editor}`], () => GAME);
  show('/r/*code', () => ROOM);
  show(`/${paths.daily}`, () => dailyPreview(dayOf(manager.platform.dateMs())));
  showStored('/replay/:id', REPLAY, async (id) => replayPreview(await archive.replayFile(id)));
  showStored('/cup/:id', CUP, async (id) => cupPreview(await archive.cup(id)));
  return router;
}
