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

function offerOf(name: string, read: () => Layout, title?: string): MazeOffer {
  try {
    return { maze: encodeLayout(checkLevel(read())), ...(title && { title }) };
  } catch (error) {
    throw error instanceof MazeError && name ? new MazeError(`${name}: ${error.message}`) : error;
  }
}

/** Every maze link in the text, or else the one maze that it draws. Throws a `MazeError` if any cannot be raced. */
export function offersIn(text: string, fileName = ''): MazeOffer[] {
  const links = Array.from(text.matchAll(LINK), ([, addressed, bare]) => addressed ?? bare!);
  if (links.length > 1)
    return links.map((link, at) => offerOf(`${fileName} Link ${at + 1}`.trim(), () => decodeLayout(link)));
  const title = tidyText(fileName.replace(/\.\w{1,5}$/, '').slice(0, MAX_TITLE_LENGTH));
  return [offerOf(fileName, () => (links[0] ? decodeLayout(links[0]) : readMaze(text)), title)];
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
