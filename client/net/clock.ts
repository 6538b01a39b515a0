import { clamp } from '../../shared/base/numbers.js';
import { CLIENT_SLACK_MS } from '../../shared/race/timing.js';

const SAMPLES_KEPT = 5;
/** Small errors are worked off at this share of real time, too slowly to see. */
const SLEW_RATE = 0.05;
const JUMP_MS = 400;

function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

/**
 * Says what the server's clock will read when a message sent now gets there, plus some slack.
 * Each ping measures exactly that, so the link need not be symmetrical and the device's date is never read.
 */
export class LeadClock {
  private samples: { offsetMs: number; roundTripMs: number }[] = [];
  private offsetMs = 0;
  private targetMs = 0;
  private slewedAtMs = 0;

  constructor(private readonly localMs: () => number) {}

  get roundTripMs(): number | null {
    return median(this.samples.map((sample) => sample.roundTripMs)) ?? null;
  }

  /** False while there are too few samples, and after a surprising one, until more have shown whether the link changed. */
  get isSettled(): boolean {
    const latest = this.samples[SAMPLES_KEPT - 1];
    return latest !== undefined && Math.abs(latest.offsetMs - this.targetMs) < CLIENT_SLACK_MS;
  }

  /** Forgets what it measured. A sleeping device's clock may have stood still. */
  unsettle(): void {
    this.samples = [];
  }

  /** A first guess, to use until a ping comes back. */
  start(serverMs: number): void {
    this.unsettle();
    this.offsetMs = this.targetMs = serverMs - this.localMs();
  }

  measure(sentMs: number, serverMs: number): void {
    const sample = { offsetMs: serverMs - sentMs, roundTripMs: this.localMs() - sentMs };
    this.samples = [...this.samples, sample].slice(-SAMPLES_KEPT);
    this.targetMs = median(this.samples.map(({ offsetMs }) => offsetMs)) ?? sample.offsetMs;
    if (this.samples.length === 1 || Math.abs(this.targetMs - this.offsetMs) > JUMP_MS)
      this.offsetMs = this.targetMs;
  }

  nowMs(): number {
    const localMs = this.localMs();
    const most = (localMs - this.slewedAtMs) * SLEW_RATE;
    this.slewedAtMs = localMs;
    this.offsetMs += clamp(this.targetMs - this.offsetMs, -most, most);
    return localMs + this.offsetMs + CLIENT_SLACK_MS;
  }
}
