import { clamp } from '../../shared/base/numbers.js';
import { MODES } from '../../shared/modes/index.js';
import type { ResultRow } from '../../shared/protocol/messages.js';
import {
  entrantsIn,
  type RecordedRace,
  recordingIn,
  type ReplayFile,
  standingsAtEnd,
} from '../../shared/protocol/replay-file.js';
import type { Command } from '../../shared/race/commands.js';
import { entrantAt } from '../../shared/race/entrants.js';
import { WARNING_TICKS } from '../../shared/race/rules.js';
import type { WholeState } from '../../shared/race/state.js';
import { firstState } from '../../shared/step/replay.js';
import { stepTo } from '../../shared/step/step.js';
import { inKit } from '../mechanics/teams/in-kit.js';
import { chaserFigures, NOTICE_TICKS, type Picture, racerFigures, type Scenery } from './picture.js';

const KEYFRAME_TICKS = 60;

/** A recorded race that can be shown at any tick. It keeps a state for each second, so that seeking is quick. */
export class Playback {
  readonly scenery: Scenery;
  readonly endTick: number;
  readonly recording: RecordedRace;
  private readonly keyframes: WholeState[];
  /** The commands of each second. */
  private readonly commands: Command[][] = [];
  private latest: WholeState;

  constructor(private readonly file: ReplayFile) {
    this.recording = recordingIn(file);
    const { mode, level } = this.recording;
    const explored = { ...level.maze, features: level.features, discovered: [] };
    this.latest = firstState(this.recording);
    // A replay shows the whole board, even if it was raced in fog.
    this.scenery = {
      mode: MODES[mode],
      level,
      entrants: inKit(entrantsIn(file), level, this.latest),
      fog: false,
      relaxed: file.relaxed,
      explored,
    };
    this.endTick = file.endTick;
    this.keyframes = [this.latest];
    for (const command of this.recording.commands) {
      (this.commands[Math.floor((command.tick - 1) / KEYFRAME_TICKS)] ??= []).push(command);
    }
  }

  picture(wantedTick: number, focus: number | null): Picture {
    const { scenery } = this;
    const tick = clamp(wantedTick, 0, this.endTick);
    const state = this.stateAt(Math.floor(tick));
    const second = Math.floor(state.tick / KEYFRAME_TICKS);
    const upcoming = [...(this.commands[second] ?? []), ...(this.commands[second + 1] ?? [])].filter(
      (command) =>
        command.tick > state.tick && command.tick <= tick + Math.max(WARNING_TICKS, NOTICE_TICKS) + 1,
    );
    const next = stepTo(scenery.level, state, upcoming, state.tick + 1);
    const racers = racerFigures(scenery, state, next, tick - state.tick);
    const chasers = chaserFigures(scenery.level, state, upcoming, tick);
    return { scenery, state, tick, racers, chasers, upcoming, ghosts: [], focus, self: null };
  }

  /** Worked out from the commands, so that a file cannot claim a better place. */
  results(): ResultRow[] {
    const { mode } = this.scenery;
    return standingsAtEnd(this.file, this.recording, this.stateAt(this.endTick)).map((row, _, all) => ({
      ...row,
      entrant: entrantAt(this.scenery, row.racer),
      points: mode.points(row, all),
      route: '',
    }));
  }

  stateAt(tick: number): WholeState {
    const { keyframes, commands, latest } = this;
    const second = Math.floor(tick / KEYFRAME_TICKS);
    for (let known = keyframes.length - 1; known < second; known++) {
      keyframes.push(
        stepTo(this.scenery.level, keyframes[known]!, commands[known] ?? [], (known + 1) * KEYFRAME_TICKS),
      );
    }
    const keyframe = keyframes[second]!;
    const from = latest.tick >= keyframe.tick && latest.tick <= tick ? latest : keyframe;
    return (this.latest = stepTo(this.scenery.level, from, commands[second] ?? [], tick));
  }
}
