import type { Feature } from '../maze/features.js';
import { DIRECTIONS, type Tile } from '../maze/grid.js';
import { PackingError, type Unpacker } from '../base/packing.js';

// Maze links store these, so a code never changes its meaning.
const [MUD, BOOST, FIRST_GATE, PORTAL, FIRST_DOOR] = [0, 1, 2, 6, 7];
/** Codes from here on are kept for kinds to come. */
const AFTER_DOORS = 23;

export type PlacedFeature = readonly [Tile, Feature];

function codesOf(feature: Feature, keys: readonly Tile[]): number[] {
  if (feature.kind === 'gate') return [FIRST_GATE + feature.way];
  if (feature.kind === 'portal') return [PORTAL, feature.to];
  if (feature.kind === 'door') return [FIRST_DOOR + keys.indexOf(feature.key)];
  return [feature.kind === 'mud' ? MUD : BOOST];
}

function readFeature(reader: Unpacker, keys: readonly Tile[]): Feature {
  const code = reader.next();
  if (code < FIRST_GATE) return { kind: code === MUD ? 'mud' : 'boost' };
  if (code < PORTAL) return { kind: 'gate', way: DIRECTIONS[code - FIRST_GATE]! };
  if (code === PORTAL) return { kind: 'portal', to: reader.next() };
  const key = code < AFTER_DOORS ? keys[code - FIRST_DOOR] : undefined;
  if (key === undefined) throw new PackingError('The feature is of no known kind.');
  return { kind: 'door', key };
}

/** A count, then each feature in reading order, after its distance from the one before. */
export function writeFeatures(features: Iterable<PlacedFeature>, keys: readonly Tile[]): number[] {
  const sorted = [...features].toSorted(([a], [b]) => a - b);
  const fields = sorted.flatMap(([tile, feature], at) => [
    tile - (sorted[at - 1]?.[0] ?? 0),
    ...codesOf(feature, keys),
  ]);
  return [sorted.length, ...fields];
}

export function readFeatures(reader: Unpacker, keys: readonly Tile[]): PlacedFeature[] {
  let tile = 0;
  return reader.list(() => [(tile += reader.next()), readFeature(reader, keys)]);
}
