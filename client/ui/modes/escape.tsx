import type { VNode } from 'preact';
import { isWin } from '../../../shared/race/standings.js';
import type { Racer } from '../../../shared/race/state.js';
import { isCaged, sideOf } from '../../../shared/sides/team.js';
import { INK } from '../../art/palette.js';
import { STOPWATCH_PATH } from '../../art/shapes.js';
import type { Scenery } from '../../picture/picture.js';
import { recordText } from '../side-words.js';
import { counted } from '../words.js';
import { Beast, Figure, Shape, Sketch } from './sketch.js';
import { outOf, teamsView } from './teams.js';
import type { ModeView } from './view.js';

function picture({ entrants }: Scenery): VNode {
  return (
    <Sketch>
      <Beast at={-0.1} />
      {entrants.slice(0, 2).map(({ id, look }, index) => (
        <Figure key={id} at={4.3 - 1.8 * index} look={look} />
      ))}
      <Shape at={7} path={STOPWATCH_PATH} ink={INK.exit} scale={1.3} />
    </Sketch>
  );
}

function noteOn({ level }: Scenery, racer: Readonly<Racer>, tick: number): string {
  if (racer.retired) return 'left';
  return racer.finishTick !== null ? 'out' : isCaged(level, racer, tick) ? 'caged' : '';
}

export const escapeView: ModeView = {
  ...teamsView,
  intro: (scenery) => ({
    line:
      scenery.entrants.length > 1
        ? 'Share keys, free the caged, beat the clock'
        : 'Take every key, and get out in time',
    picture: picture(scenery),
  }),
  title: ({ streak }) => `Escape: maze ${streak.wins + 1}`,

  figure({ state, racer }) {
    const [out, size] = outOf(state, sideOf(state, racer.part!.side));
    return { name: 'Out', value: String(out), of: size };
  },

  listings: (scenery, { racers, tick }, _, focus) =>
    scenery.entrants.map((entrant, index) => ({
      entrant,
      note: noteOn(scenery, racers[index]!, tick),
      keys: '',
      isFocus: index === focus,
    })),

  headline({ rows, stretch }) {
    if (!rows.some(isWin)) return 'No escape';
    return stretch ? `Maze ${stretch.maze} escaped!` : 'You all escaped!';
  },

  summary({ rows, stretch }, room) {
    if (!stretch) return 'Each key and each rescue scores a point.';
    const record = stretch.isRecord ? 'That is a new record for this room!' : recordText(room);
    return rows.some(isWin)
      ? `${record} The next maze is harder.`
      : `The run ends after ${counted(stretch.maze - 1, 'maze')}. ${record}`;
  },
};
