import { STATES } from '../../shared/mechanics/index.js';

/** Every field that any mechanic keeps for a racer, in one object. */
export function statesOf(racer) {
  return Object.assign({}, ...STATES.map((state) => state.of(racer)));
}

/** A copy of a racer with some of those fields changed. */
export function withStates(racer, fields) {
  const copy = { ...racer };
  for (const [name, value] of Object.entries(fields))
    STATES.find(({ codec }) => name in codec.initial).change(copy, { [name]: value });
  return copy;
}
