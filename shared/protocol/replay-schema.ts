import * as z from 'zod/mini';
import { MAX_RACE_SIDE } from '../maze/grid.js';
import { MAX_KEYS } from '../maze/keys.js';
import { WORLD_NAMES } from '../maze/worlds.js';
import { areSoundRules } from '../mechanics/index.js';
import { MAX_TEAMS, MODE_NAMES } from '../modes/settings.js';
import { MAX_RACE_TICKS, MAX_RACERS, type Rules } from '../race/rules.js';
import { SKILLS } from '../race/skills.js';
import { helpsSchema, lookSchema, whole } from './fields.js';
import { MAX_NAME_LENGTH, tidyText } from './people.js';

/** A name that an earlier release allowed may count as blank today, and must not spoil the file. */
const nameSchema = z.string().check(
  z.maxLength(MAX_NAME_LENGTH),
  z.overwrite((name) => tidyText(name) || '?'),
);
const tile = whole(0, MAX_RACE_SIDE ** 2 - 1);

/** One search by somebody's program, on the grid that it was given: a digit for each tile. */
const searchSchema = z.object({
  grid: z.string().check(z.regex(/^[01]+$/)),
  from: tile,
  to: tile,
  seen: z.array(tile).check(z.maxLength(MAX_RACE_SIDE ** 2)),
  path: z.array(tile),
});
export const versionsSchema = z.object({ format: z.int(), rulesVersion: z.int() });

/** A replay in any format so far. */
export const fileSchema = z.extend(versionsSchema, {
  rules: z.custom<Rules>(areSoundRules),
  /** A maze link's text. */
  maze: z.string(),
  /** Format 1 leaves it out, and it follows from the file's own rules. */
  parTicks: z.optional(whole(1, 2 ** 30)),
  /** Format 1 leaves it out, and is always the plain race. */
  mode: z.optional(z.enum(MODE_NAMES)),
  /** Files from before worlds leave it out. */
  world: z.optional(z.enum(WORLD_NAMES)),
  fog: z.boolean(),
  /** It makes no difference to how the race plays. */
  relaxed: z.optional(z.boolean()),
  racers: z
    .array(
      z.object({
        name: nameSchema,
        look: lookSchema,
        skill: z.nullable(z.enum(SKILLS)),
        /** A racer without it needs every key. */
        keysNeeded: z.optional(whole(0, MAX_KEYS)),
        side: z.optional(whole(0, MAX_TEAMS - 1)),
        /** Only in a pursuit. */
        waitTicks: z.optional(whole(0, MAX_RACE_TICKS)),
        helps: z.optional(helpsSchema),
        isProgram: z.optional(z.boolean()),
      }),
    )
    .check(z.minLength(1), z.maxLength(MAX_RACERS)),
  commands: z.string(),
  /** Which of those, by their place in the list, a stand-in pressed. Left out if none. */
  standInPresses: z.optional(z.array(z.int())),
  endTick: whole(0, MAX_RACE_TICKS),
  /** The racers who took no part. Both releases leave it out. */
  absent: z.optional(z.array(whole(0, MAX_RACERS - 1)).check(z.maxLength(MAX_RACERS))),
  /** Only in a file that `mazerush bot` saved. */
  search: z.optional(searchSchema),
  results: z
    .array(
      z.object({
        racer: z.int(),
        place: whole(1, MAX_RACERS),
        finishTick: z.nullable(z.int()),
        catches: z.int(),
      }),
    )
    .check(z.maxLength(MAX_RACERS)),
});
