import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { EMOTES } from '../../../shared/protocol/people.js';
import { controlsIn, DEFAULT_BINDINGS, HANDS, padInUse, SHORTCUTS } from '../../input/bindings.js';
import { onSingleClick } from '../../input/double-click.js';
import { standardPads } from '../../input/gamepad.js';
import { t } from '../../languages/translate.js';
import { Keycap } from './hints.js';
import { boundKeyName, buttonName } from './names.js';
import { resetBindings, type Slot, slotAskedFor, type Step, useRebinding } from './use-rebinding.js';
import '../../styles/rebinding.css';

const ROWS = ['up', 'left', 'down', 'right', 'dash', 'power'] as const;
const NAMED = [...ROWS, 'whole', 'pause', 'restart'] as const;
const DEVICES = ['keys', 'pad'] as const;

const inputName = (slot: Slot): string =>
  slot.device === 'keys' ? boundKeyName(slot.control) : buttonName(slot.control, standardPads()[0]?.id);

/** What a control does, whichever hand it is in. */
function purposeOf({ control }: Slot): string {
  const named = NAMED.find((name) => name === control.split('.').at(-1));
  if (named) return t(`control.${named}`);
  const number = Number(control.at(-1));
  return t('control.emote', { number, emote: t(`emote.${EMOTES[number - 1]!}`) });
}

function titleOf(slot: Slot): string {
  const hand = HANDS.find((each) => slot.control.startsWith(`${each}.`));
  return hand ? t('controls.inHand', { control: purposeOf(slot), hand }) : purposeOf(slot);
}

function wordsFor(step: Step, device: Slot['device']): string {
  if (!('slot' in step)) return t(`controls.${step.name}`, { device });
  const other = 'other' in step ? { other: titleOf(step.other), otherInput: inputName(step.other) } : {};
  return t(`controls.${step.name}`, {
    device,
    control: titleOf(step.slot),
    input: inputName(step.slot),
    ...other,
  });
}

function SlotButton({ slot, step }: { slot: Slot; step: Signal<Step> }): VNode {
  const isThis = (other: Slot | null): boolean => other?.control === slot.control;
  const isAsked = isThis(slotAskedFor(step.value));
  const cancel = (): void => {
    if (isThis(slotAskedFor(step.value))) step.value = { name: 'idle' };
  };
  return (
    <button
      class={step.value.name === 'swapped' && isThis(step.value.other) ? 'slot swapped' : 'slot'}
      aria-label={t('controls.slot', { control: titleOf(slot), input: inputName(slot) })}
      aria-pressed={isAsked}
      data-capturing={isAsked || undefined}
      onClick={onSingleClick(() => (isAsked ? cancel() : (step.value = { name: 'asking', slot })))}
      onBlur={cancel}
    >
      {isAsked ? '?' : <Keycap names={[inputName(slot)]} />}
    </button>
  );
}

function Row({ slots, step }: { slots: readonly Slot[]; step: Signal<Step> }): VNode {
  return (
    <div class="slots">
      <span>{purposeOf(slots[0]!)}</span>
      {slots.map((slot) => (
        <SlotButton key={slot.control} slot={slot} step={step} />
      ))}
    </div>
  );
}

function KeyRows({ step }: { step: Signal<Step> }): VNode {
  return (
    <>
      <div class="slots hint" aria-hidden="true">
        <span />
        {HANDS.map((hand) => (
          <small key={hand}>{t('controls.hand', { hand })}</small>
        ))}
      </div>
      {ROWS.map((row) => (
        <Row
          key={row}
          slots={HANDS.map((hand) => ({ device: 'keys', control: `${hand}.${row}` }))}
          step={step}
        />
      ))}
      {controlsIn(SHORTCUTS).map((control) => (
        <Row key={control} slots={[{ device: 'keys', control }]} step={step} />
      ))}
    </>
  );
}

/** The inside of the dialog in which keys and buttons are changed. */
export function ControlsScreen(): VNode {
  const device = useSignal<Slot['device']>(padInUse.peek() === null ? 'keys' : 'pad');
  const step = useRebinding();
  const { name } = step.value;
  const show = (chosen: Slot['device']): void => {
    device.value = chosen;
    step.value = { name: 'idle' };
  };
  const reset = (): void => {
    resetBindings(device.value);
    step.value = { name: 'reset' };
  };
  return (
    <div class="rebinding">
      <div class="presets">
        {DEVICES.map((each) => (
          <button key={each} aria-pressed={each === device.value} onClick={() => show(each)}>
            {t('controls.device', { device: each })}
          </button>
        ))}
      </div>
      <p class={`rebinding-news ${name}`} role="status">
        {wordsFor(step.value, device.value)}
      </p>
      {device.value === 'keys' ? (
        <KeyRows step={step} />
      ) : (
        controlsIn(DEFAULT_BINDINGS.pad).map((control) => (
          <Row key={control} slots={[{ device: 'pad', control }]} step={step} />
        ))
      )}
      <button onClick={reset}>{t('controls.resetAll', { device: device.value })}</button>
    </div>
  );
}
