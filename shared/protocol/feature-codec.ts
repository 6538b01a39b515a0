import { PackingError, type Unpacker } from '../base/packing.js';
import { type Feature, FEATURES } from '../maze/features.js';
import type { Tile } from '../maze/grid.js';

export type PlacedFeature = readonly [Tile, Feature];

function readFeature(reader: Unpacker, keys: readonly Tile[]): Feature {
  const code = reader.next();
  const rules = Object.values(FEATURES).find(({ codes: [first, last] }) => code >= first && code <= last);
  const feature = rules?.decode(code - rules.codes[0], keys, () => reader.next());
  if (!feature) throw new PackingError('The feature is of no known kind.');
  return feature;
}

/** A count, then each feature in reading order, after its distance from the one before. */
export function writeFeatures(features: Iterable<PlacedFeature>, keys: readonly Tile[]): number[] {
  const sorted = [...features].toSorted(([a], [b]) => a - b);
  const fields = sorted.flatMap(([tile, feature], at) => {
    const rules = FEATURES[feature.kind];
    const [variant, ...more] = rules.encode(feature, keys);
    return [tile - (sorted[at - 1]?.[0] ?? 0), rules.codes[0] + variant, ...more];
  });
  return [sorted.length, ...fields];
}

export function readFeatures(reader: Unpacker, keys: readonly Tile[]): PlacedFeature[] {
  let tile = 0;
  return reader.list(() => [(tile += reader.next()), readFeature(reader, keys)]);
}
