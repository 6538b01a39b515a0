import type { VNode } from 'preact';
import { streakIn } from '../../../shared/formats/streak.js';
import { sideOf } from '../../../shared/mechanics/sides.js';
import { hasStandIn } from '../../../shared/mechanics/stand-ins.js';
import { isCaged } from '../../../shared/mechanics/teams/teams.js';
import { isWin } from '../../../shared/race/standings.js';
import { racerAt } from '../../../shared/race/state.js';
import { INK } from '../../art/palette.js';
import { STOPWATCH_PATH } from '../../art/shapes.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';
import type { Scenery } from '../../picture/picture.js';
import { recordText } from '../streak-record.js';
import { Chaser, Figure, Shape, Sketch } from './sketch.js';
import { outOf, teamsView } from './teams.js';
import { listingOf, type SidesView, type Table } from './view.js';

function picture({ entrants }: Scenery): VNode {
  return (
    <Sketch>
      <Chaser at={-0.1} />
      {entrants.slice(0, 2).map(({ id, look }, index) => (
        <Figure key={id} at={4.3 - 1.8 * index} look={look} />
      ))}
      <Shape at={7} path={STOPWATCH_PATH} ink={INK.exit} scale={1.3} />
    </Sketch>
  );
}

function noteOn({ scenery, state }: Table, index: number): string {
  const racer = racerAt(state, index);
  if (racer.retired) return t('common.left');
  if (racer.finishTick !== null) return t('teams.noteOut');
  if (isCaged(scenery.level, racer, state.tick)) return t('teams.noteCaged');
  return hasStandIn(racer) ? t('teams.noteStandIn') : '';
}

export const escapeView: SidesView = {
  ...teamsView,
  lesson: (scenery) => ({
    picture: picture(scenery),
    rules:
      scenery.entrants.length > 1
        ? ['teams.ruleKeys', 'teams.ruleCage', 'escape.ruleClock']
        : ['escape.ruleAlone'],
  }),
  role: () => null,
  title: ({ format }) => t('escape.title', { number: streakIn(format).wins + 1 }),

  stat({ state, racer }) {
    const [out, size] = outOf(state, sideOf(racer));
    return { name: t('teams.out'), value: String(out), of: size };
  },

  listings: (table) =>
    table.scenery.entrants.map((_, index) => ({
      ...listingOf(table, index),
      note: noteOn(table, index),
      keys: '',
    })),

  headline({ rows, streakMaze }) {
    if (!rows.some(isWin)) return t('escape.lost');
    return streakMaze ? t('escape.wonMaze', { number: streakMaze.maze }) : t('escape.won');
  },

  summary({ rows, streakMaze }, room) {
    if (!streakMaze) return t('escape.scoring');
    const record = streakMaze.isRecord ? t('escape.newRecord') : recordText(room);
    return rows.some(isWin)
      ? sentences(record, t('escape.harder'))
      : sentences(t('escape.runEnds', { count: streakMaze.maze - 1 }), record);
  },
};
