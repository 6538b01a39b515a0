import { hasKey } from '../../../shared/maze/keys.js';
import { sideOf } from '../../../shared/mechanics/sides.js';
import {
  isCaged,
  isCallingForHelp,
  keysLeftFor,
  teamKeys,
  teamNumbers,
} from '../../../shared/mechanics/teams/teams.js';
import { isRunning } from '../../../shared/race/state.js';
import { INK, inkOf } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { type Spot, tileSpot } from '../../picture/picture.js';
import { areTeammates, claimantIn } from './calls.js';
import { type Drawing, labelSpot, shifted } from '../../game/actors.js';
import { label } from '../../game/labels.js';
import { CAGE, dot, KEY, ring } from '../../game/sprites.js';

const TIMER_DOTS = 14;

function between(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The keys that the followed racer's team has yet to find carry the name of whoever is going for them. */
function drawClaims({ painter, picture }: Drawing, focus: number): void {
  const { scenery, state } = picture;
  const { level, entrants } = scenery;
  for (const key of keysLeftFor(level, state, sideOf(state.racers[focus]!))) {
    const claimant = claimantIn(scenery, state, focus, key);
    if (claimant === undefined) continue;
    const { name, look } = entrants[claimant]!;
    const spot = tileSpot(level.maze, level.keys[key]!);
    const isOwn = claimant === picture.self;
    painter.draw(ring(inkOf(look)), spot, { scale: isOwn ? 1.4 : 1 });
    painter.drawLabel(
      label(isOwn ? t('board.mine') : name, isOwn ? INK.light : inkOf(look)),
      labelSpot(spot, isOwn ? 1.9 : 1.4),
      { scale: isOwn ? 1 : 0.66 },
    );
  }
}

/** A key that a teammate has found flies to the followed racer, and a rescue flies to its cage. */
function drawDeliveries({ painter, picture }: Drawing, focus: number): void {
  const { scenery, state, racers, deliveries } = picture;
  const { maze, keys } = scenery.level;
  const racer = state.racers[focus];
  const coming = { keys: racer && isRunning(racer) ? teamKeys(state, sideOf(racer)) & ~racer.keys : 0 };
  keys.forEach((tile, key) => {
    if (!hasKey(coming, key)) return;
    const delivery = deliveries.find(
      ({ effect }) => effect.effect === 'key' && effect.target === focus && effect.amount === key,
    );
    painter.draw(KEY, between(tileSpot(maze, tile), racers[focus]!, delivery?.share ?? 0), { scale: 0.7 });
  });
  for (const { effect, share } of deliveries) {
    const cage = racers[effect.target];
    if (effect.effect === 'free' && cage) painter.draw(ring(INK.exit), cage, { scale: 3.2 - 2.2 * share });
  }
}

function drawCage({ painter, picture, pulse }: Drawing, index: number, spot: Spot, isFriend: boolean): void {
  const { state, scenery } = picture;
  const left = (state.racers[index]!.stunnedUntil - state.tick) / scenery.level.rules.stunTicks;
  painter.draw(CAGE, spot, { alpha: isFriend ? 1 : 0.7, scale: isFriend ? 1 : 0.8 });
  if (!isFriend) return;
  for (let at = 0; at < left * TIMER_DOTS; at++) {
    const angle = (at / TIMER_DOTS) * 2 * Math.PI;
    painter.draw(dot(INK.light), shifted(spot, 1.4 * Math.sin(angle), -1.4 * Math.cos(angle)), {
      scale: 0.45,
    });
  }
  const wave = pulse % 1;
  if (index !== picture.focus) painter.draw(ring(INK.exit), spot, { scale: 1.4 + 2 * wave, alpha: 1 - wave });
}

/** What teams put on the board: cages, claims, calls for help, and whatever is on its way to a teammate. */
export function drawTeamwork(drawing: Drawing): void {
  const { painter, picture } = drawing;
  const { state, scenery, focus } = picture;
  if (!teamNumbers.isIn(scenery.level)) return;
  if (focus !== null) drawClaims(drawing, focus);
  picture.racers.forEach((spot, index) => {
    if (!spot) return;
    const racer = state.racers[index]!;
    const isFriend = focus === null || areTeammates(state, focus, index);
    if (isCaged(scenery.level, racer, state.tick)) drawCage(drawing, index, spot, isFriend);
    // A rescue answers the call.
    if (isFriend && isCallingForHelp(racer, state.tick) && state.tick >= racer.dashUntil)
      painter.drawLabel(label(t('board.help'), INK.key), labelSpot(spot, 2.3), { scale: 1.2 });
  });
  drawDeliveries(drawing, focus ?? -1);
}
