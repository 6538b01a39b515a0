import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { COLOURS, MAX_NAME_LENGTH, SHAPES } from '../../../shared/protocol/people.js';
import type { Look } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { persona, type PersonaChoices, preferences } from '../../state/preferences.js';
import { Avatar } from './avatar.js';

/** A newcomer who types a name anywhere is not asked for it again. The dialog that asks for it clears `isNew` itself, as it closes. */
export function NameField({
  isAsking,
  name = preferences.name,
}: {
  isAsking?: boolean;
  name?: Signal<string>;
}): VNode {
  const { isNew } = preferences;
  const rename = (typed: string): void => {
    name.value = typed;
    if (!isAsking) isNew.value = false;
  };
  return (
    <input
      type="text"
      aria-label={t('persona.name')}
      placeholder={t('persona.yourName')}
      dir="auto"
      autocomplete="nickname"
      spellcheck={false}
      maxLength={MAX_NAME_LENGTH}
      value={name.value}
      onInput={(event) => rename(event.currentTarget.value)}
      onFocus={({ currentTarget: input }) => isNew.peek() && input.select()}
    />
  );
}

interface SwatchesProps {
  legend: string;
  names: readonly string[];
  choice: Signal<number>;
  lookOf: (index: number) => Look;
}

function Swatches({ legend, names, choice, lookOf }: SwatchesProps): VNode {
  return (
    <fieldset class="swatches">
      <legend>{legend}</legend>
      {names.map((name, index) => (
        <label key={name}>
          <input
            type="radio"
            name={legend}
            aria-label={name}
            checked={choice.value === index}
            onChange={() => (choice.value = index)}
          />
          <Avatar look={lookOf(index)} />
        </label>
      ))}
    </fieldset>
  );
}

export function LookPicker({ choices = preferences }: { choices?: PersonaChoices }): VNode {
  const { look } = persona(choices);
  return (
    <>
      <Swatches
        legend={t('persona.shape')}
        names={SHAPES.map((shape) => t(`shape.${shape}`))}
        choice={choices.shape}
        lookOf={(shape) => ({ ...look, shape })}
      />
      <Swatches
        legend={t('persona.colour')}
        names={COLOURS.map((colour) => t(`colour.${colour}`))}
        choice={choices.colour}
        lookOf={(colour) => ({ ...look, colour })}
      />
    </>
  );
}
