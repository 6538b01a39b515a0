import { parseArgs } from 'node:util';

/**
 * Reads `--json`, and any flags that the benchmark adds. Each takes the type of its default. `--tiny` puts `tiny` in the
 * place of the defaults, for a run that shows only that the benchmark works.
 */
export function benchFlags(defaults, tiny = {}) {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' }]));
  const { values } = parseArgs({
    options: { ...options, json: { type: 'boolean' }, tiny: { type: 'boolean' } },
  });
  const given = Object.entries({ ...defaults, ...(values.tiny && tiny) }).map(([name, value]) => [
    name,
    value.constructor(values[name] ?? value),
  ]);
  return { ...Object.fromEntries(given), json: values.json === true };
}

export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export function standardErrorOf(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

export const round = (value, digits = 2) => Number(value.toFixed(digits));

/** Prints the figures as JSON, or the tables for a reader. */
export function report(flags, figures, ...tables) {
  if (flags.json) console.log(JSON.stringify(figures));
  else for (const table of tables) console.table(table);
}
