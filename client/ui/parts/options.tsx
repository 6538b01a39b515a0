import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { chooseReducedMotion, reducedMotion } from '../../art/motion.js';
import { t } from '../../languages/translate.js';
import { languageName, LANGUAGES } from '../../state/language.js';
import { preferences, VOLUME_STEPS } from '../../state/preferences.js';
import { playSound } from '../../state/sound.js';
import { loadScreens } from '../load-screens.js';
import { DialogButton } from './dialog.js';
import { Select, SignalSwitch, Switch } from './fields.js';
import { useLoaded } from './hooks.js';

interface VolumeProps {
  label: string;
  volume: Signal<number>;
  onChange?: () => void;
}

function Volume({ label, volume, onChange }: VolumeProps): VNode {
  return (
    <label class="volume">
      {label}
      <input
        type="range"
        min={0}
        max={VOLUME_STEPS}
        value={volume.value}
        disabled={preferences.muted.value}
        onInput={(event) => (volume.value = event.currentTarget.valueAsNumber)}
        onChange={onChange}
      />
    </label>
  );
}

function Controls(): VNode {
  const { value, error } = useLoaded(loadScreens, 'controls');
  return value ? <value.ControlsScreen /> : <p>{t(error ? 'common.notLoadedReload' : 'common.loading')}</p>;
}

function Options(): VNode {
  const { language, muted, musicVolume, effectsVolume, vibrates, leftHanded } = preferences;
  return (
    <>
      <Select
        label={t('options.language')}
        value={LANGUAGES.includes(language.value) ? language.value : ''}
        options={['', ...LANGUAGES]}
        nameOf={(tag) => (tag ? languageName(tag) : t('options.automatic'))}
        onChange={(tag) => (language.value = tag)}
      />
      <Switch label={t('options.sound')} checked={!muted.value} onChange={(isOn) => (muted.value = !isOn)} />
      <Volume label={t('options.music')} volume={musicVolume} />
      <Volume label={t('options.effects')} volume={effectsVolume} onChange={() => playSound('key')} />
      {'vibrate' in navigator && <SignalSwitch label={t('options.vibration')} signal={vibrates} />}
      <Switch
        label={t('options.reducedMotion')}
        checked={reducedMotion.value}
        onChange={chooseReducedMotion}
      />
      <SignalSwitch label={t('options.leftHanded')} signal={leftHanded} />
      <DialogButton title={t('options.controls')}>
        <Controls />
      </DialogButton>
    </>
  );
}

export function OptionsButton(): VNode {
  return (
    <DialogButton icon="options" title={t('options.title')}>
      <Options />
    </DialogButton>
  );
}
