import type { VNode } from 'preact';
import { countKeys, keysMissing } from '../../../shared/maze/keys.js';
import { racersOn, sideOf } from '../../../shared/mechanics/sides.js';
import { isCaged, teamKeys } from '../../../shared/mechanics/teams/teams.js';
import type { Look } from '../../../shared/race/entrants.js';
import { TICKS_PER_SECOND } from '../../../shared/race/rules.js';
import { isWin } from '../../../shared/race/standings.js';
import { isRunning, type RaceState } from '../../../shared/race/state.js';
import { COMMIT_TICKS } from '../../../shared/race/timing.js';
import { INK } from '../../art/palette.js';
import { CAGE_PATH, KEY_PATH } from '../../art/shapes.js';
import { t } from '../../languages/translate.js';
import { isolated, ordinal } from '../../languages/words.js';
import { KITS } from '../../mechanics/teams/kits.js';
import { Arrow, Figure, Shape, Sketch } from './sketch.js';
import type { ModeView, Moment } from './view.js';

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

export function outOf({ racers }: RaceState, team: readonly number[]): [out: number, size: number] {
  const present = team.map((index) => racers[index]!).filter(({ retired }) => !retired);
  return [present.filter(({ finishTick }) => finishTick !== null).length, present.length];
}

function teammatesOf({ state, racer, index }: Moment): number[] {
  return racersOn(state, sideOf(racer)).filter((mate) => mate !== index && isRunning(state.racers[mate]!));
}

function objective(moment: Moment): string | null {
  const { scenery, state, racer } = moment;
  const { level, entrants } = scenery;
  const mates = teammatesOf(moment);
  if (racer.finishTick !== null)
    return mates.length > 0 ? t('teams.waiting', { count: mates.length }) : t('teams.home');
  if (isCaged(level, racer, state.tick))
    return t(mates.length > 0 ? 'teams.cagedCall' : 'teams.caged', {
      seconds: Math.ceil((racer.stunnedUntil - state.tick) / TICKS_PER_SECOND),
    });
  const caged = mates.find((mate) => isCaged(level, state.racers[mate]!, state.tick + COMMIT_TICKS));
  if (caged !== undefined) return t('teams.rescue', { name: isolated(entrants[caged]!.name) });
  return null;
}

function hint(moment: Moment): string {
  const { scenery, state, racer } = moment;
  if (teammatesOf(moment).length === 0 || racer.finishTick !== null) return '';
  if (isCaged(scenery.level, racer, state.tick)) return t('teams.hintCaged');
  return keysMissing(racer) > 0 ? t('teams.hintSplit') : t('teams.hintAllOut');
}

export const teamsView: ModeView = {
  intro(_, racer) {
    const { name, look } = KITS[racer ? sideOf(racer) : 0]!;
    return {
      line: racer ? t('teams.introFor', { team: t(`side.${name}`) }) : t('teams.intro'),
      picture: picture(look),
    };
  },
  title: () => t('card.Teams'),
  objective,
  hint,

  figure({ index }, rows) {
    const place = rows.find(({ racer }) => racer === index)!.place;
    return {
      name: t('teams.team'),
      value: ordinal(place),
      of: new Set(rows.map(({ deeds }) => deeds!.side)).size,
    };
  },

  /** A line for each team. */
  listings: ({ level }, state, rows, focus) =>
    [...new Map(rows.map(({ deeds, place }) => [deeds!.side, place]))].map(([side, place]) => {
      const team = racersOn(state, side);
      const found = countKeys(teamKeys(state, side));
      const [out, size] = outOf(state, team);
      return {
        entrant: {
          id: String(side),
          name: t(`side.${KITS[side]!.name}`),
          look: KITS[side]!.look,
          skill: null,
        },
        place,
        note:
          size === 0
            ? t('common.left')
            : found < level.keys.length
              ? ''
              : out === size
                ? t('teams.noteHome')
                : t('teams.noteOutOf', { out, count: size }),
        keys: `${found}/${level.keys.length}`,
        isFocus: team.includes(focus ?? -1),
      };
    }),

  headline({ rows }, mine) {
    const [side, ...others] = new Set(rows.filter(isWin).map(({ deeds }) => deeds!.side));
    if (side === undefined) return t('teams.nobody');
    if (others.length > 0) return t('results.deadHeat');
    return side === mine?.deeds!.side
      ? t('teams.youWin')
      : t('teams.theyWin', { team: t(`side.${KITS[side]!.name}`) });
  },
  summary: () => t('teams.summary'),
  feat: { name: 'teams.rescues', icon: 'cage', of: ({ rescues }) => rescues },
};
