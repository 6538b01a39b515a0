import type { Fault } from '../../shared/maze/fault.js';
import { type Layout, MazeError } from '../../shared/maze/maze.js';
import { readMaze } from '../../shared/maze/read/index.js';
import { MOST_PROVING_COST, provingCost } from '../../shared/protocol/intent.js';
import { decodeLayout, encodeLayout } from '../../shared/protocol/maze-link.js';
import { tidyText } from '../../shared/protocol/people.js';
import { MAX_TITLE_LENGTH } from '../../shared/protocol/settings.js';
import { checkLevel } from '../../shared/race/level.js';

/** An editor's address, or a line that holds only what follows its `#`. */
const LINK = /editor#(\S+)|^[ \t]*(\d\.\d?[A-Za-z_-][\w-]{5,})[ \t\r]*$/gm;

/** A maze that is ready to send to a room. */
export interface MazeOffer {
  readonly maze: string;
  readonly title?: string;
}

/** Says in a fault where it was found. */
function within<T>(code: 'in-file' | 'in-link', place: Fault['values'], read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof MazeError ? new MazeError(code, { ...place, fault: error.fault }) : error;
  }
}

function offerOf(layout: Layout, title?: string): MazeOffer {
  return { maze: encodeLayout(checkLevel(layout)), ...(title && { title }) };
}

function readOffers(text: string, title?: string): MazeOffer[] {
  const links = Array.from(text.matchAll(LINK), ([, addressed, bare]) => addressed ?? bare!);
  if (links.length > 1)
    return links.map((link, at) => within('in-link', { number: at + 1 }, () => offerOf(decodeLayout(link))));
  return [offerOf(links[0] ? decodeLayout(links[0]) : readMaze(text), title)];
}

/** Every maze link in the text, or else the one maze that it draws. Throws a `MazeError` if any cannot be raced. */
export function offersIn(text: string, file = ''): MazeOffer[] {
  if (file === '') return readOffers(text);
  const title = tidyText(file.replace(/\.\w{1,5}$/, '').slice(0, MAX_TITLE_LENGTH));
  return within('in-file', { file }, () => readOffers(text, title));
}

/** The server's allowance for costly requests is counted over five seconds. */
const WINDOW_MS = 5500;

/** Large mazes wait their turn, or the server would refuse some as too many at once. */
export async function sendOffers(
  offers: readonly MazeOffer[],
  send: (offer: MazeOffer) => void,
): Promise<void> {
  let spent = 0;
  for (const offer of offers) {
    const cost = provingCost(offer.maze);
    if ((spent += cost) > MOST_PROVING_COST) {
      await new Promise((resume) => setTimeout(resume, WINDOW_MS));
      spent = cost;
    }
    send(offer);
  }
}
