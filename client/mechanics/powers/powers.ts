import { attackOn, attackState } from '../../../shared/mechanics/powers/attacks.js';
import { heldPower, meterNumbers, meterState } from '../../../shared/mechanics/powers/meter.js';
import { POWER_NAMES, type PowerName } from '../../../shared/mechanics/powers/names.js';
import { POWER } from '../../../shared/race/commands.js';
import { isRunning, type Racer } from '../../../shared/race/state.js';
import { arpeggio } from '../../audio/effects.js';
import { drawAura, drawBadge, type Drawing, isInSight, labelSpot, shifted } from '../../game/drawing.js';
import { signSprite } from '../../game/sprites.js';
import { t } from '../../languages/translate.js';
import { followedRacers, isFollowed, isNewer, type RacerFigure, type Spot } from '../../picture/picture.js';
import type { CueKind, RacerEvent } from '../cue-kind.js';
import type { MechanicLook } from '../look.js';
import { BARRIER_LOOK } from './barrier.js';
import { DRILL_LOOK } from './drill.js';
import { GUIDE_LOOK } from './guide.js';
import type { PowerLook } from './look.js';
import { LURE_LOOK } from './lure.js';
import { METER_SPRITES, meterShare, meterSprite } from './meter.js';
import { STRIKE_LOOK } from './strike.js';

/** The one whose advice is most urgent comes first. */
export const POWER_LOOKS: Record<PowerName, PowerLook> = {
  strike: STRIKE_LOOK,
  barrier: BARRIER_LOOK,
  lure: LURE_LOOK,
  drill: DRILL_LOOK,
  guide: GUIDE_LOOK,
};

const LOOKS = Object.values(POWER_LOOKS);
/** The most urgent warning is drawn last, over the others. */
const DRAWING_ORDER = POWER_NAMES.toSorted(
  (a, b) => LOOKS.indexOf(POWER_LOOKS[b]) - LOOKS.indexOf(POWER_LOOKS[a]),
);

const DEALT: CueKind = {
  sound: { wave: 'sine', volume: 0.14, notes: arpeggio([659, 988], 0.07, 0.2) },
  buzz: [15, 50, 15],
};

function lookAtWork(racer: Readonly<Racer>, tick: number): PowerLook | null {
  const { used } = meterState.of(racer);
  return used && tick < used.until ? POWER_LOOKS[used.power] : null;
}

function events(was: Readonly<Racer>, now: Readonly<Racer>): (RacerEvent | false)[] {
  const [{ held, used }, { hit }] = [meterState.of(now), attackState.of(now)];
  const eventOf = (kind: CueKind | undefined, by: number): RacerEvent | false =>
    kind !== undefined && { kind, by };
  return [
    held !== null && heldPower(was) === null && { kind: DEALT },
    isNewer(used, meterState.of(was).used) && { kind: POWER_LOOKS[used.power].used },
    ...POWER_NAMES.map((power) => {
      const attack = attackOn(now, power);
      return isNewer(attack, attackOn(was, power)) && eventOf(POWER_LOOKS[power].warned, attack.by);
    }),
    isNewer(hit, attackState.of(was).hit) && eventOf(POWER_LOOKS[hit.power].hit, hit.by),
    ...LOOKS.flatMap((look) => look.events?.(was, now) ?? []),
  ];
}

function shoulderOf(figure: RacerFigure): Spot {
  const reach = 0.92 * (figure.size ?? 1);
  return shifted(figure, -reach, -reach);
}

function drawPowerAtWork(drawing: Drawing, figure: RacerFigure): void {
  const working = lookAtWork(figure.racer, drawing.picture.state.tick);
  if (!working || !isRunning(figure.racer)) return;
  drawAura(drawing, figure, working.sign.ink, 1.3);
  drawing.painter.draw(signSprite(working.sign), shoulderOf(figure), { scale: 0.55 * (figure.size ?? 1) });
}

/** The meter, and then the power that it deals, ride on the followed racer's shoulder, so that eyes can stay on the maze. */
function drawGauge({ painter, picture: { scenery, state }, pulse }: Drawing, figure: RacerFigure): void {
  const { racer } = figure;
  if (lookAtWork(racer, state.tick)) return;
  const held = heldPower(racer);
  if (!held)
    return painter.draw(meterSprite(meterShare(scenery.level, racer, state.tick)), shoulderOf(figure));
  const { sign, isArmed } = POWER_LOOKS[held];
  const scale = isArmed?.(racer) ? 0.8 + 0.1 * Math.sin(pulse * 12) : 0.68;
  painter.draw(signSprite(sign), shoulderOf(figure), { scale });
}

/** Drawn from the racer's state, never from a pending command, so a warning is as long on every connection. */
function drawWarnings(drawing: Drawing, figure: RacerFigure): void {
  const size = isFollowed(drawing.picture, figure.index) ? 1 : 0.65;
  const above = labelSpot(figure, 1.7 * size);
  for (const power of DRAWING_ORDER) {
    const attack = attackOn(figure.racer, power);
    if (!attack) continue;
    POWER_LOOKS[power].drawWarning?.(drawing, figure, attack, { above, size });
    drawBadge(drawing, attack.by, shifted(above, size, 0), { scale: 0.5 * size });
  }
}

/** The meter and the button, and each power's own look in turn. */
export const POWERS_LOOK: MechanicLook = {
  isIn: (level) => meterNumbers.isIn(level),
  cues: [
    DEALT,
    ...LOOKS.flatMap(({ used, warned = [], hit = [], cues = [] }) => [used, warned, hit, cues].flat()),
  ],
  events,

  sprites: (scenery) => [
    ...METER_SPRITES,
    ...LOOKS.flatMap(({ sign, sprites }) => [signSprite(sign), ...(sprites?.(scenery) ?? [])]),
  ],
  drawUnderActors(drawing) {
    const running = followedRacers(drawing.picture).filter(isRunning);
    for (const look of LOOKS) {
      look.drawUnderActors?.(drawing);
      for (const racer of running) look.drawWay?.(drawing, racer);
    }
  },
  drawUnderChaser: (drawing, chaser) => LOOKS.forEach((look) => look.drawUnderChaser?.(drawing, chaser)),
  drawOnRacer: drawPowerAtWork,
  drawGauge,
  drawOverActors(drawing) {
    for (const figure of drawing.picture.racers) {
      if (!figure || !isRunning(figure.racer) || !isInSight(drawing.picture, figure)) continue;
      if (attackState.of(figure.racer).underWay.length > 0) drawWarnings(drawing, figure);
    }
  },
  isFast: (racer, tick) => lookAtWork(racer, tick)?.atWork?.isFast === true,
  flinches: (racer) => attackState.of(racer).underWay.some(({ power }) => POWER_LOOKS[power].stuns),

  advice(moment) {
    const { racer, state } = moment;
    const asked = LOOKS.filter(
      ({ stuns }) => isRunning(racer) && (stuns || state.tick >= racer.stunnedUntil),
    );
    return asked.map(({ advice }) => advice?.(moment)).find(Boolean) ?? null;
  },
  hint({ racer, state }) {
    const held = heldPower(racer);
    if (held) return t(`powerHint.${held}`);
    const hint = lookAtWork(racer, state.tick)?.atWork?.hint;
    return hint ? t(hint) : null;
  },
  hintInk(racer) {
    const held = heldPower(racer);
    return held ? POWER_LOOKS[held].sign.ink : undefined;
  },
  secondButton({ scenery: { level }, state, racer }) {
    const held = heldPower(racer);
    if (!held)
      return {
        name: 'power',
        action: POWER,
        charge: meterShare(level, racer, state.tick),
        label: t('race.power'),
      };
    const [{ sign }, label] = [POWER_LOOKS[held], t(`power.${held}`)];
    return {
      name: 'power',
      action: POWER,
      charge: 1,
      sign,
      label,
      spoken: t('race.powerHeld', { power: label }),
    };
  },
};
