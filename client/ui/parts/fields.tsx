import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface SelectProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  nameOf?: (option: T) => string;
  disabled?: boolean;
  hideLabel?: boolean;
  /** Its options are people's names, which a translator must leave alone and which may be too long to show whole. */
  hasNames?: boolean;
  onChange: (value: T) => void;
}

export function Select<T>({
  label,
  value,
  options,
  nameOf = String,
  disabled,
  hideLabel,
  hasNames,
  onChange,
}: SelectProps<T>): VNode {
  const id = useId();
  return (
    <div class={hasNames ? 'field names' : 'field'}>
      <label for={id} class={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        translate={!hasNames}
        value={String(value)}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!)}
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, onChange, ...rest }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function SignalSwitch({ label, signal }: { label: string; signal: Signal<boolean> }): VNode {
  return <Switch label={label} checked={signal.value} onChange={(checked) => (signal.value = checked)} />;
}
