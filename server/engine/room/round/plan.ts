import { twisted, TWISTS } from '../../../../shared/formats/cup/twists.js';
import { STAGES } from '../../../../shared/formats/tour/stages.js';
import { deckFor } from '../../../../shared/mechanics/powers/dealing.js';
import type { PowerName } from '../../../../shared/mechanics/powers/names.js';
import { MODES, placesIn } from '../../../../shared/modes/index.js';
import type { LineUp, Mode, RoundSettings } from '../../../../shared/modes/mode.js';
import type { Entrant } from '../../../../shared/race/entrants.js';
import { RULES_VERSION } from '../../../../shared/race/rules.js';
import type { Level } from '../../../../shared/race/state.js';
import TOUR_COURSES from '../../levels/tour-courses.json' with { type: 'json' };
import type { Room } from '../room.js';

/** The settings with the round's twist, as its mode runs them. */
export function roundSettings({ settings, twist, streak }: Room): RoundSettings {
  const wanted = twisted(settings, twist);
  return MODES[wanted.mode].adapt({ ...wanted, streak: streak.wins });
}

export function roundMode(room: Room): Mode {
  return MODES[roundSettings(room).mode];
}

/** The level as this round runs it. A day keeps the rules that it began with. */
export function withRules(room: Room, course: Level, racerCount: number): Level {
  const { kind, twist } = room;
  if (kind.name === 'daily')
    return { ...course, rulesVersion: kind.terms.rulesVersion, rules: kind.terms.rules };
  const rules = roundMode(room).rules(roundSettings(room), course, racerCount);
  return { ...course, rulesVersion: RULES_VERSION, rules: (twist && TWISTS[twist].rules?.(rules)) ?? rules };
}

export function roundDeck(room: Room): readonly PowerName[] {
  if (room.kind.name === 'tour') return STAGES[room.kind.stage]!.deck ?? [];
  const isFirstRace = room.kind.name === 'friends' && room.scores.length === 0;
  return (room.twist && TWISTS[room.twist].deck) ?? deckFor(roundSettings(room).fog, isFirstRace);
}

/** On a stage and in the daily race, the bots' dice fall the same for everyone. Null where they are thrown afresh. */
export function fixedSeed({ kind }: Room): string | null {
  if (kind.name === 'tour') return TOUR_COURSES[kind.stage]!.seed;
  return kind.name === 'daily' ? kind.day : null;
}

/** A racer who is away starts too, so that a reload does not cost them the race. Rivals get the places that are left. */
export function nextEntrants({ members, rivals, settings }: Room): Entrant[] {
  const humans = members
    .filter(({ role }) => role === 'racer')
    .map(({ id, name, look }) => ({ id, name, look, skill: null }));
  return [...humans, ...rivals.slice(0, Math.max(0, placesIn(settings) - humans.length))];
}

export function lineUpFor(room: Room): LineUp {
  return roundMode(room).lineUp(roundSettings(room), nextEntrants(room));
}
