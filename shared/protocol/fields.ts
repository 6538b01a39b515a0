import * as z from 'zod/mini';
import { HELP_NAMES } from '../race/helps.js';
import { COLOURS, SHAPES, tidyText } from './people.js';

export const whole = (min: number, max: number): z.ZodMiniNumberFormat =>
  z.int().check(z.gte(min), z.lte(max));
export const plainText = (maxLength: number): z.ZodMiniType<string, string> =>
  z.string().check(z.maxLength(maxLength), z.overwrite(tidyText), z.minLength(1));

export const lookSchema = z.strictObject({
  shape: whole(0, SHAPES.length - 1),
  colour: whole(0, COLOURS.length - 1),
});

export const helpsSchema = z.readonly(z.array(z.enum(HELP_NAMES)).check(z.maxLength(HELP_NAMES.length)));
