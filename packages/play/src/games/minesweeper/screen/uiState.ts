import type { View } from "@pegbox/core/minesweeper";
import * as z from "zod/mini";
import { elapsed } from "./timer.ts";
import type { UiState, ViewModel } from "./viewModel.ts";

const UI_STATE_FORMAT = 1;
/** A running timer is stored this often, since a tab or a process may end without warning. */
const KEEP_MS = 1000;

const count = z.number().check(z.minimum(0));

const savedUiState = z.object({
  format: z.literal(UI_STATE_FORMAT),
  /** Those of the position that it belongs to. */
  clicks: count,
  wasted: z.int().check(z.minimum(0)),
  paused: z.boolean(),
  odds: z.boolean(),
  tools: z.object({
    flagMode: z.boolean(),
    zoom: z.nullable(z.object({ board: z.string(), cell: count })),
  }),
  played: count,
  /** When `played` was read, if the timer ran on. */
  runningAt: z.nullable(z.number()),
});

/** The UI state as it was left, and whether the odds were on. A fresh one, if none was stored. */
export function unpackUiState(view: View, data: unknown): { uiState: UiState; odds: boolean } {
  const { rules, last, start, clock, clicks } = view;
  const saved = savedUiState.safeParse(data).data;
  const current = saved?.clicks === clicks && view.ending === null ? saved : undefined;
  // A timer that was cut off ran for up to `KEEP_MS` more. The doubt never goes to the player.
  const unstored = Math.min(elapsed({ banked: 0, since: saved?.runningAt ?? null }), KEEP_MS);
  const uiState: UiState = {
    cursor: last?.cell ?? start ?? [rules.height >> 1, rules.width >> 1],
    steered: false,
    paused: current?.paused ?? false,
    covered: false,
    question: null,
    questionMarks: false,
    tools: saved?.tools ?? { flagMode: false, zoom: null },
    pending: [],
    wasted: current?.wasted ?? 0,
    timer: { banked: Math.max(clock, (saved?.played ?? 0) + unstored), since: null },
    remark: null,
  };
  return { uiState, odds: current?.odds ?? false };
}

/** Makes a function that stores a UI state if it has changed, and again while its timer runs. */
export function createUiStateSaver(
  keep: (state: unknown) => void,
): (uiState: UiState, viewModel: ViewModel) => void {
  let kept: string | undefined;
  let repeating: ReturnType<typeof setInterval> | undefined;
  return ({ wasted, paused, tools, timer }, { snapshot, odds }) => {
    const parts = { clicks: snapshot.view.clicks, wasted, paused, odds: odds !== null, tools };
    const text = JSON.stringify([parts, timer]);
    if (text === kept) return;
    const store = (): void =>
      keep({
        format: UI_STATE_FORMAT,
        ...parts,
        played: elapsed(timer),
        runningAt: timer.since === null ? null : Date.now(),
      } satisfies z.infer<typeof savedUiState>);
    // The first UI state is the one that was just read.
    if (kept !== undefined || timer.since !== null) store();
    kept = text;
    clearInterval(repeating);
    if (timer.since !== null) repeating = setInterval(store, KEEP_MS);
  };
}
