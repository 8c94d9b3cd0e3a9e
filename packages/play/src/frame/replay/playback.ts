import { pause } from "../pause.ts";
import { createSignal, type Observable } from "../signal.ts";

/** Times the usual pace. */
export const SPEEDS = [0.5, 1, 2, 4, 8] as const;
const STEP_MS = 1200;

export interface PlaybackState {
  /** "no-mistake" follows a search that found none, until the next thing is done. */
  readonly doing: "nothing" | "playing" | "seeking" | "no-mistake";
  readonly speed: number;
}

/** The ways in which a replay moves by itself. Each stops the other. */
export interface Playback extends Observable<PlaybackState> {
  /** Plays or pauses. At the end, it plays from the start. */
  toggle(): void;
  setSpeed(speed: number): void;
  /** Goes to the player's next mistake, or stays if there is none. */
  nextMistake(): Promise<void>;
  stop(): void;
}

interface Steps {
  readonly length: number;
  shown(): number;
  show(step: number): void;
  isMistake(step: number): Promise<boolean>;
  /** Plays on to the end, or until the signal aborts. Without it, the steps come at an even pace. */
  run?(signal: AbortSignal, speed: () => number): Promise<void>;
}

export function createPlayback({ length, shown, show, isMistake, run }: Steps): Playback {
  const state = createSignal<PlaybackState>({ doing: "nothing", speed: 1 });
  let current = new AbortController();

  function begin(doing: PlaybackState["doing"]): AbortSignal {
    current.abort();
    current = new AbortController();
    if (doing !== state.snapshot().doing) state.set({ ...state.snapshot(), doing });
    return current.signal;
  }

  async function runEvenly(signal: AbortSignal, speed: () => number): Promise<void> {
    while (shown() < length) {
      await pause(STEP_MS / speed(), signal);
      if (signal.aborted) return;
      show(shown() + 1);
    }
  }

  async function play(): Promise<void> {
    const signal = begin("playing");
    await (run ?? runEvenly)(signal, () => state.snapshot().speed);
    if (!signal.aborted) begin("nothing");
  }

  return {
    snapshot: state.snapshot,
    subscribe: state.subscribe,
    toggle() {
      if (state.snapshot().doing === "playing") return void begin("nothing");
      if (shown() === length) show(0);
      else if (run === undefined) show(shown() + 1);
      void play();
    },
    setSpeed: (speed) => state.set({ ...state.snapshot(), speed }),
    async nextMistake() {
      const signal = begin("seeking");
      for (let step = shown() + 1; step <= length; step++) {
        const found = await isMistake(step);
        if (signal.aborted) return;
        if (!found) continue;
        show(step);
        return void begin("nothing");
      }
      begin("no-mistake");
    },
    stop: () => void begin("nothing"),
  };
}
