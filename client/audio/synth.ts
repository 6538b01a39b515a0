/** From 0 to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

export interface Tone {
  readonly wave: OscillatorType;
  readonly volume: number;
  /** On the context's clock, in seconds. */
  readonly at: number;
  readonly seconds: number;
  readonly fromHz: number;
  readonly toHz?: number;
  /** The share of its length for which it keeps its volume before it fades. */
  readonly sustain?: number;
}

/** A tone that slides from one pitch to another. */
export type Note = readonly [atSeconds: number, seconds: number, fromHz: number, toHz?: number];

export interface Sound extends Pick<Tone, 'wave' | 'volume'> {
  readonly notes: readonly Note[];
}

/** One input for music and one for effects, each with its own volume. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;

  constructor(readonly context: BaseAudioContext) {
    // Many sounds at once would otherwise clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 0, ratio: 20, attack: 0.001 });
    limiter.connect(context.destination);
    [this.music, this.effects] = [new GainNode(context), new GainNode(context)];
    for (const input of [this.music, this.effects]) input.connect(limiter);
  }

  /** Squared, which is nearer to how loud things seem. */
  setVolumes({ music, effects }: Volumes): void {
    this.music.gain.value = music ** 2;
    this.effects.gain.value = effects ** 2;
  }
}

function envelope(
  output: AudioNode,
  { volume, at, seconds, sustain = 0 }: Omit<Tone, 'wave' | 'fromHz'>,
): GainNode {
  const node = new GainNode(output.context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.008);
  if (sustain > 0) node.gain.linearRampToValueAtTime(volume * 0.6, at + seconds * sustain);
  node.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  node.connect(output);
  return node;
}

export function playTone(output: AudioNode, tone: Tone): void {
  const { wave, at, seconds, fromHz, toHz } = tone;
  const oscillator = new OscillatorNode(output.context, { type: wave, frequency: fromHz });
  if (toHz) oscillator.frequency.setValueAtTime(fromHz, at).exponentialRampToValueAtTime(toHz, at + seconds);
  oscillator.connect(envelope(output, tone));
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

let noise: AudioBuffer | undefined;

/** A burst of noise, with nothing below `fromHz`. */
export function playHiss(output: AudioNode, hiss: Omit<Tone, 'wave'>): void {
  const { context } = output;
  if (!noise) {
    noise = new AudioBuffer({ length: context.sampleRate / 4, sampleRate: context.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  source
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: hiss.fromHz }))
    .connect(envelope(output, hiss));
  source.start(hiss.at, 0, hiss.seconds);
}
