import * as z from 'zod/mini';
import { TWIST_NAMES } from '../formats/cup/twists.js';
import { LADDER_STAGES, STAGE_COUNT } from '../formats/tour/progress.js';
import { MAX_KEYS } from '../maze/keys.js';
import { STYLES } from '../maze/styles.js';
import { WORLD_NAMES } from '../maze/worlds.js';
import {
  DIFFICULTIES,
  MAX_ROUNDS,
  MAX_TEAMS,
  MAX_TITLE_LENGTH,
  MODE_NAMES,
  SIZES,
} from '../modes/settings.js';
import { DASH, LAST_ACTION, POWER } from '../race/commands.js';
import { MAX_CHASERS, MAX_RACERS } from '../race/rules.js';
import { SKILLS } from '../race/skills.js';
import { helpsSchema, lookSchema, plainText, whole } from './fields.js';
import { MAX_ROOM_NAME_LENGTH } from './group.js';
import { MAX_LINK_LENGTH } from './maze-link.js';
import { EMOTES, MAX_CHAT_LENGTH, MAX_NAME_LENGTH, SOFA_REGULARS } from './people.js';
import { fileSchema } from './replay-schema.js';

// The client imports only types from here, which keeps zod out of the menu's download.

const token = z.string().check(z.regex(/^[\w-]{16,64}$/));
const memberId = z.string().check(z.maxLength(16));
const counter = whole(0, 2 ** 30);
const stage = whole(0, STAGE_COUNT - 1);
const skill = z.enum(SKILLS);
const mazeLink = z.string().check(z.maxLength(MAX_LINK_LENGTH));
const settingsChange = z.partial(
  z.strictObject({
    mode: z.enum(MODE_NAMES),
    size: z.enum(SIZES),
    world: z.enum([...WORLD_NAMES, 'mixed']),
    style: z.enum([...STYLES, 'mixed']),
    keys: whole(0, MAX_KEYS),
    chasers: z.union([whole(0, MAX_CHASERS), z.literal('auto')]),
    rivals: z.readonly(z.array(skill).check(z.maxLength(MAX_RACERS))),
    fog: z.boolean(),
    watchInFog: z.boolean(),
    handicaps: z.boolean(),
    powers: z.boolean(),
    relaxed: z.boolean(),
    teams: whole(2, MAX_TEAMS),
    difficulty: z.enum(DIFFICULTIES),
    rounds: whole(1, MAX_ROUNDS),
    maxRacers: whole(1, MAX_RACERS),
    customMaze: z.nullable(mazeLink),
  }),
);

/** The body of `POST api/rooms`. A stage and the daily race bring their own settings. */
export const newRoomSchema = z.strictObject({
  settings: z.optional(settingsChange),
  solo: z.optional(z.boolean()),
  stage: z.optional(stage),
  daily: z.optional(z.boolean()),
  /** With `daily`, an earlier day to practise. */
  day: z.optional(z.iso.date()),
});
export type NewRoom = z.infer<typeof newRoomSchema>;

/** The body of `POST api/rooms/find`. */
export const findRoomSchema = z.strictObject({
  code: z.string().check(z.maxLength(200)),
  seat: z.optional(token),
});

/** The body of `POST api/board`. */
export const boardRequestSchema = z.strictObject({ profile: token, day: z.optional(z.iso.date()) });

/** The body of a `POST` that asks for what one profile may see. */
export const profileRequestSchema = z.strictObject({ profile: token });

/** The body of `POST api/name` and of `POST api/profile`, and what the profile's cookie holds. */
export const nameRequestSchema = z.strictObject({
  profile: token,
  name: plainText(MAX_NAME_LENGTH),
  look: lookSchema,
});
export type NameRequest = z.infer<typeof nameRequestSchema>;

/** The body of `POST api/profile/replace`. */
export const replaceRequestSchema = z.strictObject({ profile: token, next: token });

/** The body of `POST api/rooms/daily`. */
export const dailyTimesRequestSchema = z.strictObject({
  profile: token,
  code: z.string().check(z.regex(/^[A-Z]{1,16}$/)),
});

/** The body of `POST api/tour`. Only the browser ever knew how far it had climbed the ladder. */
export const tourRequestSchema = z.strictObject({ profile: token, ladderWins: whole(0, LADDER_STAGES) });

/** The body of `POST api/tour/run`: a run that the server has not stored, and the build that it was raced on. */
export const stageRunRequestSchema = z.strictObject({
  profile: token,
  id: token,
  stage,
  build: z.string(),
  finishedMs: whole(0, Number.MAX_SAFE_INTEGER),
  // No stage has these, and a long list would be dear to read.
  file: z.omit(fileSchema, { standInPresses: true, search: true }),
});
export type StageRunRequest = z.infer<typeof stageRunRequestSchema>;

/** What a socket says as it connects. */
export const helloSchema = z.strictObject({
  build: z.string(),
  code: z.string().check(z.maxLength(16)),
  profile: token,
  seat: z.optional(token),
  name: plainText(MAX_NAME_LENGTH),
  look: lookSchema,
  /** It has come only to give up its seat. */
  isLeaving: z.optional(z.boolean()),
  /** Which of those who share the profile's screen this is. */
  sofa: z.optional(whole(1, SOFA_REGULARS)),
  /** It only shows the room, on a big screen. */
  isScreen: z.optional(z.boolean()),
  isProgram: z.optional(z.boolean()),
});
export type Hello = z.infer<typeof helloSchema>;

const groupChange = z.discriminatedUnion('name', [
  z.strictObject({ name: z.enum(['leave', 'reset', 'new-code', 'delete']) }),
  z.strictObject({ name: z.literal('rename'), to: z.nullable(plainText(MAX_ROOM_NAME_LENGTH)) }),
  z.strictObject({ name: z.literal('remove'), regular: memberId }),
  z.strictObject({ name: z.literal('give-place'), regular: memberId, member: memberId }),
]);
export type GroupChange = z.infer<typeof groupChange>;

export const requestSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('act'),
    tick: counter,
    action: z.union([whole(0, DASH), whole(POWER, LAST_ACTION)]),
  }),
  z.strictObject({ type: z.literal('ping'), sentMs: z.number() }),
  z.strictObject({ type: z.literal('resync') }),
  z.strictObject({ type: z.literal('pause'), tick: counter, phaseId: counter }),
  z.strictObject({ type: z.literal('unpause'), phaseId: counter }),
  z.strictObject({ type: z.literal('leave') }),
  z.strictObject({ type: z.literal('sofa-leave'), member: memberId }),
  z.strictObject({ type: z.literal('appearance'), name: plainText(MAX_NAME_LENGTH), look: lookSchema }),
  z.strictObject({
    type: z.literal('new-to'),
    modes: z.array(z.enum(MODE_NAMES)).check(z.maxLength(MODE_NAMES.length)),
  }),
  z.strictObject({ type: z.literal('helps'), helps: helpsSchema }),
  z.strictObject({ type: z.literal('pace'), relaxed: z.boolean() }),
  z.strictObject({ type: z.literal('role'), role: z.enum(['racer', 'spectator']) }),
  z.strictObject({ type: z.literal('ready'), ready: z.boolean(), readyCheck: counter }),
  z.strictObject({ type: z.literal('follow'), racer: whole(0, MAX_RACERS - 1), phaseId: counter }),
  z.strictObject({ type: z.literal('chat'), text: plainText(MAX_CHAT_LENGTH) }),
  z.strictObject({ type: z.literal('emote'), emote: whole(0, EMOTES.length - 1) }),
  z.strictObject({ type: z.literal('vote'), twist: z.enum(TWIST_NAMES), phaseId: counter }),
  z.strictObject({ type: z.literal('group'), change: groupChange }),

  z.strictObject({
    type: z.literal('configure'),
    settings: settingsChange,
    endMatch: z.optional(z.boolean()),
  }),
  z.strictObject({
    type: z.literal('add-maze'),
    maze: mazeLink,
    title: z.optional(plainText(MAX_TITLE_LENGTH)),
  }),
  z.strictObject({ type: z.literal('remove-maze'), maze: counter }),
  z.strictObject({ type: z.literal('add-rival'), skill }),
  z.strictObject({ type: z.literal('set-rival'), rival: memberId, skill }),
  z.strictObject({ type: z.literal('remove-rival'), rival: memberId }),
  z.strictObject({
    type: z.literal('start'),
    sameMaze: z.boolean(),
    stage: z.optional(stage),
    phaseId: counter,
  }),
  z.strictObject({ type: z.literal('set-handicap'), racer: memberId, keys: whole(1, MAX_KEYS) }),
  z.strictObject({ type: z.literal('swap'), racers: z.tuple([memberId, memberId]) }),
  z.strictObject({ type: z.literal('undo-swaps') }),
  z.strictObject({ type: z.literal('hold'), held: z.boolean(), phaseId: counter }),
  z.strictObject({ type: z.literal('lobby'), phaseId: counter }),
  z.strictObject({ type: z.literal('end-grace'), phaseId: counter }),
  z.strictObject({ type: z.literal('lock'), locked: z.boolean() }),
  z.strictObject({ type: z.literal('allow-programs'), allowed: z.boolean() }),
  z.strictObject({ type: z.literal('classroom'), isOn: z.boolean() }),
  z.strictObject({ type: z.literal('silence'), member: memberId, silenced: z.boolean() }),
  z.strictObject({
    type: z.literal('rename'),
    member: memberId,
    name: z.nullable(plainText(MAX_NAME_LENGTH)),
  }),
  z.strictObject({ type: z.literal('hide-code'), hidden: z.boolean() }),
  z.strictObject({ type: z.literal('remove-screen'), screen: memberId }),
  z.strictObject({ type: z.literal('kick'), member: memberId, ban: z.boolean() }),
  z.strictObject({ type: z.literal('unban'), member: memberId }),
  z.strictObject({ type: z.literal('promote'), member: memberId }),
]);
export type Request = z.infer<typeof requestSchema>;
