import type { VNode } from 'preact';
import { countKeys } from '../../../shared/maze/keys.js';
import { racersOn, sideOf } from '../../../shared/mechanics/sides.js';
import { teamKeys } from '../../../shared/mechanics/teams/teams.js';
import type { Look } from '../../../shared/race/entrants.js';
import { isWin, type Standing } from '../../../shared/race/standings.js';
import { racerAt, type RaceState } from '../../../shared/race/state.js';
import { INK } from '../../art/palette.js';
import { CAGE_PATH, KEY_PATH } from '../../art/shapes.js';
import { t } from '../../languages/translate.js';
import { isFollowed } from '../../picture/picture.js';
import { kitOf } from '../../mechanics/teams/kits.js';
import { raceView } from './race.js';
import { Arrow, Figure, Shape, Sketch } from './sketch.js';
import { hasDeeds, type SidesView, type Table } from './view.js';

/** A racer runs past a teammate's cage on the way to a key. */
function picture(look: Look): VNode {
  return (
    <Sketch>
      <Figure at={-0.2} look={look} />
      <Arrow at={1.55} />
      <Figure at={3.8} look={look} />
      <Shape at={3.8} path={CAGE_PATH} ink={INK.light} scale={1.25} />
      <Shape at={6.9} path={KEY_PATH} ink={INK.key} scale={1.3} />
    </Sketch>
  );
}

export function outOf(state: RaceState, side: number): [out: number, size: number] {
  const present = racersOn(state, side)
    .map((index) => racerAt(state, index))
    .filter(({ retired }) => !retired);
  return [present.filter(({ finishTick }) => finishTick !== null).length, present.length];
}

function noteOn({ scenery, state }: Table, side: number, found: number): string {
  const [out, size] = outOf(state, side);
  if (size === 0) return t('common.left');
  if (found < scenery.level.keys.length) return '';
  return out === size ? t('teams.noteHome') : t('teams.noteOutOf', { out, count: size });
}

function placesBySide(rows: readonly Standing[]): Map<number, number> {
  return new Map(rows.filter(hasDeeds).map(({ deeds, place }) => [deeds.side, place]));
}

export const teamsView: SidesView = {
  hasCommentary: true,
  lesson: (_, racer) => ({
    picture: picture(kitOf(racer ? sideOf(racer) : 0).look),
    rules: ['teams.ruleKeys', 'teams.ruleCage', 'teams.ruleHome'],
  }),
  role: (racer) => t('teams.role', { team: t(kitOf(sideOf(racer)).name) }),
  title: () => t('card.Teams'),
  stat: (moment, rows) => ({
    ...raceView.stat(moment, rows),
    name: t('teams.team'),
    of: placesBySide(rows).size,
  }),

  /** A line for each team. */
  listings: (table) =>
    [...placesBySide(table.rows)].map(([side, place]) => {
      const { scenery, state } = table;
      const [{ name, look }, found] = [kitOf(side), countKeys(teamKeys(state, side))];
      return {
        entrant: { id: String(side), name: t(name), look, skill: null },
        place,
        note: noteOn(table, side, found),
        keys: `${found}/${scenery.level.keys.length}`,
        isFocus: racersOn(state, side).some((racer) => isFollowed(table, racer)),
      };
    }),

  headline({ rows }, mine) {
    const [side, ...others] = placesBySide(rows.filter(isWin)).keys();
    if (side === undefined) return t('teams.nobody');
    if (others.length > 0) return t('results.deadHeat');
    return side === mine?.deeds?.side ? t('teams.youWin') : t('teams.theyWin', { team: t(kitOf(side).name) });
  },
  summary: () => t('teams.summary'),
  feat: { name: 'teams.rescues', icon: 'cage', of: ({ rescues }) => rescues },
};
