import { type Layout, MazeError, placed, within } from '../../shared/maze/maze.js';
import { type Reading, readGrid, readMaze } from '../../shared/maze/read/index.js';
import { Doubt } from '../../shared/maze/read/legend.js';
import { splitPicture } from '../../shared/maze/read/picture/index.js';
import { MOST_PROVING_COST, provingCost } from '../../shared/protocol/intent.js';
import { decodeLayout, encodeLayout, linksIn } from '../../shared/protocol/maze-link.js';
import { tidyText } from '../../shared/protocol/people.js';
import { MAX_TITLE_LENGTH } from '../../shared/modes/settings.js';
import { checkLevel } from '../../shared/race/level.js';
import { openMazeFile } from './maze-files.js';

/** A maze that is ready to send to a room. */
export interface MazeOffer {
  readonly maze: string;
  readonly title?: string;
  /** How it was read, unless it came as a link. */
  readonly reading?: Reading;
}

function offerOf(layout: Layout, title?: string): MazeOffer {
  return { maze: encodeLayout(checkLevel(layout)), ...(title && { title }) };
}

function readingOf(content: string | ImageData): Reading {
  try {
    return typeof content === 'string' ? readMaze(content) : readGrid(splitPicture(content));
  } catch (error) {
    throw error instanceof Doubt ? new MazeError('for-editor', { fault: error.fault }) : error;
  }
}

function readOffers(content: string | ImageData, title?: string): MazeOffer[] {
  const links = typeof content === 'string' ? linksIn(content) : [];
  if (links.length > 1)
    return links.map((link, at) => within('in-link', { number: at + 1 }, () => offerOf(decodeLayout(link))));
  if (links[0]) return [offerOf(decodeLayout(links[0]), title)];
  const reading = readingOf(content);
  return [{ ...offerOf(reading, title), reading }];
}

/** Every maze link in the content, or else the one maze that it draws. Throws a `MazeError` if any cannot be raced. */
export function offersIn(content: string | ImageData, file = ''): MazeOffer[] {
  if (file === '') return readOffers(content);
  const title = tidyText(file.replace(/\.\w{1,5}$/, '').slice(0, MAX_TITLE_LENGTH));
  return within('in-file', { file }, () => readOffers(content, title));
}

export async function offersInFile(file: File): Promise<MazeOffer[]> {
  const content = await openMazeFile(file).catch((error: unknown) => {
    throw placed(error, 'in-file', { file: file.name });
  });
  return offersIn(content, file.name);
}

/** The server's allowance for costly requests is counted over five seconds. */
const WINDOW_MS = 5500;

/** Large mazes wait their turn, or the server would refuse some as too many at once. */
export async function sendOffers(
  offers: readonly MazeOffer[],
  send: (offer: MazeOffer) => void,
): Promise<void> {
  let spent = 0;
  for (const { reading: _, ...offer } of offers) {
    const cost = provingCost(offer.maze);
    if ((spent += cost) > MOST_PROVING_COST) {
      await new Promise((resume) => setTimeout(resume, WINDOW_MS));
      spent = cost;
    }
    send(offer);
  }
}
