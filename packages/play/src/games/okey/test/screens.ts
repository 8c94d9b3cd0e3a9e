import { unwrap, type Viewer } from "@pegbox/core";
import { type Move, type Okey, okey } from "@pegbox/core/okey";
import { onTestFinished, vi } from "vitest";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { runMatch } from "../../../frame/localMatch.ts";
import type { MatchHandle, MatchSnapshot } from "../../../frame/matchHandle.ts";
import type { Save } from "../../../frame/saves.ts";
import { createSignal } from "../../../frame/signal.ts";
import { createMemoryStore } from "../../../frame/store.ts";
import { DEFAULT_CHOICE, newOkeyMatch } from "../choice.ts";
import { GUIDE_SEED } from "../guide.ts";
import { okeyJobs } from "../jobs/index.ts";
import { COLUMNS } from "../rack.ts";
import { okeyRuntime } from "../runtime.ts";
import { actionsOf } from "../screen/actions.ts";
import { createOkeyScreen, type OkeyScreen } from "../screen/screen.ts";

const runner = createInlineRunner(okeyJobs);
export const PEOPLE = { ...DEFAULT_CHOICE, seats: ["human", "human", "human", "human"] } as const;

export function openScreen(
  save: Save<Okey>,
  store = createMemoryStore(),
  columns: number = COLUMNS.full,
) {
  const handle = runMatch(okeyRuntime, { store, runner, pace: () => 0 }, save);
  const screen = createOkeyScreen(handle, runner, columns);
  onTestFinished(screen.close);
  return { handle, screen, now: screen.snapshot };
}

export const slots = (screen: OkeyScreen) =>
  screen.snapshot().rack?.map((piece) => piece?.tile ?? null);
export const slotOf = (screen: OkeyScreen, tile: string) => slots(screen)!.indexOf(tile);
export const labels = (screen: OkeyScreen) =>
  actionsOf(screen, screen.snapshot()).map((one) => one.label);

/** Does as the guide says until it says to finish. */
export async function followGuide({ handle, screen, now }: ReturnType<typeof openScreen>) {
  const asked: string[] = [];
  for (let advice = now().advice!; advice.type !== "finish"; advice = now().advice!) {
    asked.push(advice.type);
    if (advice.type === "sort") screen.sort("melds");
    else if (advice.type === "discard") await screen.discard(slotOf(screen, advice.tile));
    else await screen[advice.type]();
    await handle.settled();
  }
  return asked;
}

/** A table elsewhere, whose moves reach the screen only at `deliver`. */
export function remote(viewer: Viewer) {
  const save = unwrap(newOkeyMatch(PEOPLE, GUIDE_SEED));
  let [state, moves] = [save.state, 0];
  const look = (): MatchSnapshot<Okey> => ({
    id: "table",
    players: save.record.seats,
    here: viewer === "spectator" ? [] : [viewer],
    viewer,
    view: okey.view(state, viewer),
    status: okey.status(state),
    moves,
    refereed: true,
    help: [],
    warning: null,
  });
  const signal = createSignal(look());
  const send = vi.fn<MatchHandle<Okey>["send"]>(() => new Promise(() => {}));
  const idle = { noteHelp() {}, keepScreenState() {}, earlier: async () => [], async close() {} };
  const screen = createOkeyScreen({ ...signal, ...idle, send, screenState: null }, runner);
  function play(move: Move) {
    state = unwrap(okey.play(state, state.hand.turn, move));
    moves++;
  }
  const deliver = (changes = {}) => signal.set({ ...look(), ...changes });
  return {
    screen,
    now: screen.snapshot,
    send,
    play,
    deliver,
    view: () => okey.view(state, state.hand.turn),
  };
}
