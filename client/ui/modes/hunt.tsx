import { huntScore } from '../../../shared/modes/hunt.js';
import { keysHeld } from '../../../shared/race/keys.js';
import type { Deeds } from '../../../shared/race/standings.js';
import type { Racer } from '../../../shared/race/state.js';
import { isHunter, RUNNERS } from '../../../shared/sides/part.js';
import { INK } from '../../art/palette.js';
import { SPARK_PATH } from '../../art/shapes.js';
import { KITS } from '../../picture/kits.js';
import { counted } from '../words.js';
import { Beast, Figure, Shape, Sketch } from './sketch.js';
import type { ModeView } from './view.js';

/** A beast follows a spark towards a runner. */
const PICTURE = (
  <Sketch>
    <Beast at={-0.1} />
    <Shape at={1.6} path="M0 0h.01M.6 0h.01M1.2 0h.01" ink={INK.danger} />
    <Shape at={4.3} path={SPARK_PATH} ink={INK.light} fill={INK.light} />
    <Figure at={7.1} look={KITS[0]!.look} />
  </Sketch>
);

function noteOn(racer: Readonly<Racer>, { captures }: Deeds): string {
  if (racer.retired) return 'left';
  if (isHunter(racer)) return captures > 0 ? `caught ${captures}` : 'hunts';
  return racer.finishTick === null ? '' : 'out';
}

export const huntView: ModeView = {
  intro(_, racer) {
    if (!racer) return { line: "Each beast follows a hunter's spark", picture: PICTURE };
    const line = isHunter(racer)
      ? 'You hunt! Your beast follows your spark'
      : 'Run! Caught twice, you join the hunters';
    return { line, picture: PICTURE };
  },
  title: () => 'Hunt',

  objective({ racer, state }) {
    const isStunned = state.tick < racer.stunnedUntil;
    if (isHunter(racer)) return isStunned ? 'Caught twice. Now you hunt!' : 'Drag your beast over a runner';
    if (racer.finishTick !== null) return null;
    return isStunned ? 'Caught! Once more and you hunt' : null;
  },

  hint({ racer }) {
    if (isHunter(racer)) return 'Get ahead of them, or meet them head on';
    if (racer.finishTick !== null) return '';
    return racer.part!.isAfraid
      ? "The beast's ring slows you. Dash!"
      : 'Only beasts catch. Sparks are harmless';
  },

  figure({ state }) {
    const { out, needed } = huntScore(state);
    return { name: 'Out', value: String(out), of: needed };
  },

  listings: ({ entrants }, { racers }, rows, focus) =>
    rows.map(({ racer: index, deeds, keysNeeded }) => ({
      entrant: entrants[index]!,
      note: noteOn(racers[index]!, deeds!),
      keys: keysNeeded > 0 ? `${keysHeld(racers[index]!)}/${keysNeeded}` : '',
      isFocus: index === focus,
    })),

  headline: ({ rows }) =>
    rows.some(({ deeds }) => deeds!.hasWon && deeds!.side === RUNNERS)
      ? 'The runners win!'
      : 'The hunters win!',

  summary({ rows }) {
    const runners = rows.filter(
      ({ deeds, retired }) => deeds!.side === RUNNERS && (!retired || deeds!.isHunter),
    );
    const out = runners.filter(({ finishTick }) => finishTick !== null).length;
    return `${out} of ${counted(runners.length, 'runner')} got out. They win if half of them do.`;
  },
  feat: { name: 'Catches', icon: 'spark', of: ({ captures }) => captures },
};
