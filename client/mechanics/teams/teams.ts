import { hasKey } from '../../../shared/maze/keys.js';
import { racersOn, sideOf } from '../../../shared/mechanics/sides.js';
import {
  claimantOf,
  clockTicksOf,
  isCaged,
  isCallingForHelp,
  teamKeys,
  teamNumbers,
  teamState,
} from '../../../shared/mechanics/teams/teams.js';
import { type Effect, HELP, isEffect } from '../../../shared/race/commands.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import { TICKS_PER_SECOND } from '../../../shared/race/rules.js';
import { isRunning, racerAt } from '../../../shared/race/state.js';
import { COMMIT_TICKS } from '../../../shared/race/timing.js';
import { INK, inkOf } from '../../art/palette.js';
import { CAGE_PATH, KEY_PATH } from '../../art/shapes.js';
import { arpeggio } from '../../audio/effects.js';
import type { Sound } from '../../audio/synth.js';
import { type Drawing, labelSpot, shifted } from '../../game/drawing.js';
import { label } from '../../game/labels.js';
import { actor, dot, KEY, ring, stroke } from '../../game/sprites.js';
import { t } from '../../languages/translate.js';
import {
  followedIn,
  followedRacers,
  isNewer,
  isOnFollowedSide,
  type Moment,
  nameAt,
  NOTICE_TICKS,
  type Picture,
  type RacerFigure,
  tileSpot,
} from '../../picture/picture.js';
import type { CueKind } from '../cue-kind.js';
import type { MechanicLook } from '../look.js';
import { nextCall } from './calls.js';

const TIMER_DOTS = 14;

const CAGED: CueKind = {
  sound: { wave: 'square', volume: 0.08, notes: arpeggio([233, 175, 117], 0.07, 0.22) },
  burst: { ink: INK.danger, radius: 3, sparks: 12, lifeMs: 800 },
  buzz: [140],
};
const RESCUE: Sound = { wave: 'triangle', volume: 0.2, notes: arpeggio([392, 587, 784, 1175], 0.05, 0.25) };
const FREED: CueKind = {
  sound: RESCUE,
  causerHears: RESCUE,
  burst: { ink: INK.exit, radius: 4, sparks: 16, lifeMs: 900 },
  callout: { words: 'callout.rescue', weight: 2, isForTeam: true },
  gloats: 'causer',
};
const CALLED: CueKind = {
  sound: { wave: 'sine', volume: 0.14, notes: arpeggio([988, 740, 988, 740], 0.11, 0.12) },
  isHeardByTeam: true,
  callout: { words: 'callout.help', weight: 2, isForTeam: true, isForOthers: true },
};
const CLAIMED: CueKind = { sound: { wave: 'sine', volume: 0.1, notes: arpeggio([587, 784], 0.06, 0.1) } };

const CAGE = actor('cage', INK.danger, (pen) => {
  pen.scale(1.3, 1.3);
  stroke(pen, CAGE_PATH, INK.night, 0.24);
  stroke(pen, CAGE_PATH, INK.light, 0.11);
});

/** A view of the whole board is on everyone's side. */
function isFriendly(picture: Picture, racer: number): boolean {
  return followedIn(picture).length === 0 || isOnFollowedSide(picture, racer);
}

/** The keys that a team has yet to find carry the name of whoever is going for them. */
function drawClaims({ painter, picture: { scenery, state, self } }: Drawing, side: number): void {
  const found = { keys: teamKeys(state, side) };
  const isHuman = (index: number): boolean => entrantAt(scenery, index).skill === null;
  scenery.level.keys.forEach((tile, key) => {
    const claimant = hasKey(found, key) ? undefined : claimantOf(state, side, key, isHuman);
    if (claimant === undefined) return;
    const { name, look } = entrantAt(scenery, claimant);
    const [spot, isOwn] = [tileSpot(scenery.level.maze, tile), claimant === self];
    painter.draw(ring(inkOf(look)), spot, { scale: isOwn ? 1.4 : 1 });
    if (isOwn) painter.drawLabel(label(t('board.mine'), INK.light), labelSpot(spot, 1.9));
    else painter.drawLabel(label(name, inkOf(look)), labelSpot(spot), { scale: 0.66 });
  });
}

/** A key that a teammate has found flies to each followed racer, and a rescue closes in on its cage. */
function drawDeliveries({ painter, picture }: Drawing): void {
  const { scenery, state, racers, tick } = picture;
  const effects = picture.upcoming.filter(isEffect).filter((each) => tick < each.tick);
  const shareOf = (effect?: Effect): number =>
    effect ? Math.max(0, 1 - (effect.tick - tick) / NOTICE_TICKS) : 0;
  for (const to of followedIn(picture).map((index) => racers[index])) {
    if (!to || !isRunning(to.racer)) continue;
    const coming = { keys: teamKeys(state, sideOf(to.racer)) & ~to.racer.keys };
    scenery.level.keys.forEach((tile, key) => {
      if (!hasKey(coming, key)) return;
      const from = tileSpot(scenery.level.maze, tile);
      const share = shareOf(
        effects.find(
          ({ effect, target, amount }) => effect === 'key' && target === to.index && amount === key,
        ),
      );
      painter.draw(KEY, shifted(from, (to.x - from.x) * share, (to.y - from.y) * share), { scale: 0.7 });
    });
  }
  for (const each of effects) {
    const cage = racers[each.target];
    if (each.effect === 'free' && cage)
      painter.draw(ring(INK.exit), cage, { scale: 3.2 - 2.2 * shareOf(each) });
  }
}

function drawCage({ painter, picture, pulse }: Drawing, figure: RacerFigure, isFriend: boolean): void {
  const left = (figure.racer.stunnedUntil - picture.state.tick) / picture.scenery.level.rules.stunTicks;
  painter.draw(CAGE, figure, { alpha: isFriend ? 1 : 0.7, scale: isFriend ? 1 : 0.8 });
  if (!isFriend) return;
  for (let at = 0; at < left * TIMER_DOTS; at++) {
    const angle = (at / TIMER_DOTS) * 2 * Math.PI;
    const spot = shifted(figure, 1.4 * Math.sin(angle), -1.4 * Math.cos(angle));
    painter.draw(dot(INK.light), spot, { scale: 0.45 });
  }
  const wave = pulse % 1;
  if (figure.index !== picture.focus)
    painter.draw(ring(INK.exit), figure, { scale: 1.4 + 2 * wave, alpha: 1 - wave });
}

/** Cages, claims, calls for help, and whatever is on its way to a teammate. */
function drawOverActors(drawing: Drawing): void {
  const { picture } = drawing;
  const { state, scenery, racers } = picture;
  for (const side of new Set(followedRacers(picture).map(sideOf))) drawClaims(drawing, side);
  for (const figure of racers) {
    if (!figure) continue;
    const { racer, index } = figure;
    const isFriend = isFriendly(picture, index);
    if (isCaged(scenery.level, racer, state.tick)) drawCage(drawing, figure, isFriend);
    // A rescue answers the call.
    if (isFriend && isCallingForHelp(racer, state.tick) && state.tick >= racer.dashUntil)
      drawing.painter.drawLabel(label(t('board.help'), INK.key), labelSpot(figure, 2.3), { scale: 1.2 });
  }
  drawDeliveries(drawing);
}

function runningMates({ state, racer, index }: Moment): number[] {
  return racersOn(state, sideOf(racer)).filter((mate) => mate !== index && isRunning(racerAt(state, mate)));
}

function advice(moment: Moment): string | null {
  const { scenery, state, racer } = moment;
  const mates = runningMates(moment);
  if (racer.finishTick !== null)
    return t(mates.length > 0 ? 'teams.waiting' : 'teams.home', { count: mates.length });
  const seconds = Math.ceil((racer.stunnedUntil - state.tick) / TICKS_PER_SECOND);
  if (isCaged(scenery.level, racer, state.tick))
    return t(mates.length > 0 ? 'teams.cagedCall' : 'teams.caged', { seconds });
  return null;
}

function hint(moment: Moment): string | null {
  const { scenery, state } = moment;
  const caged = runningMates(moment).find((mate) =>
    isCaged(scenery.level, racerAt(state, mate), state.tick + COMMIT_TICKS),
  );
  return caged === undefined ? null : t('teams.rescue', { name: nameAt(scenery, caged) });
}

export const TEAMS_LOOK: MechanicLook = {
  isIn: (level) => teamNumbers.isIn(level),
  cues: [CAGED, FREED, CALLED, CLAIMED],
  catchCue: () => CAGED,
  events(before, after) {
    const [was, now] = [teamState.of(before), teamState.of(after)];
    return [
      now.rescuers.length > was.rescuers.length && { kind: FREED, by: now.rescuers.at(-1) },
      (now.helpTick ?? 0) > (was.helpTick ?? 0) && { kind: CALLED },
      isNewer(now.claim, was.claim) && { kind: CLAIMED },
    ];
  },

  sprites: () => [CAGE, label(t('board.help'), INK.key), label(t('board.mine'), INK.light)],
  drawOverActors,
  drawsStun: true,
  standsOut: (picture, { index }) => isFriendly(picture, index),
  keysToShow({ scenery, state }, racer) {
    const found = { keys: teamKeys(state, sideOf(racer)) };
    return scenery.level.keys.filter((_, key) => !hasKey(found, key));
  },
  pointTo(picture, point) {
    const { scenery, state, racers } = picture;
    for (const figure of racers)
      if (
        figure &&
        isOnFollowedSide(picture, figure.index) &&
        isCaged(scenery.level, figure.racer, state.tick)
      )
        point(figure, CAGE, INK.light);
  },

  advice,
  hint,
  secondButton({ scenery, state, index, racer }) {
    // Someone with no teammate has nobody to call to.
    if (racersOn(state, sideOf(racer)).length < 2) return null;
    const action = nextCall(scenery, state, index);
    const sign = action === HELP ? { path: CAGE_PATH, ink: INK.frontier } : { path: KEY_PATH, ink: INK.key };
    return {
      name: 'call',
      action,
      charge: 1,
      sign,
      label: t(action === HELP ? 'race.callHelp' : 'race.callMine'),
    };
  },
  clockTicks: clockTicksOf,
};
