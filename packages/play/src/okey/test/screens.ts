import { unwrap, type Viewer } from "@pegbox/core";
import { type Move, type Okey, okey } from "@pegbox/core/okey";
import { onTestFinished, vi } from "vitest";
import { sitDown } from "../../localSitting.ts";
import { createCell } from "../../observable.ts";
import type { Save } from "../../saves.ts";
import type { Scene, Sitting } from "../../sitting.ts";
import { createMemoryStore } from "../../store.ts";
import { createInlineThinker } from "../../thinker.ts";
import { DEFAULT_CHOICE, newOkeyMatch } from "../choice.ts";
import { GUIDE_SEED } from "../guide.ts";
import { okeyJobs } from "../jobs/index.ts";
import { okeyKit } from "../kit.ts";
import { COLUMNS } from "../rack.ts";
import { actionsOf } from "../screen/actions.ts";
import { createOkeyScreen, type OkeyScreen } from "../screen/screen.ts";

const thinker = createInlineThinker(okeyJobs);
export const PEOPLE = { ...DEFAULT_CHOICE, seats: ["human", "human", "human", "human"] } as const;

export function sit(save: Save<Okey>, store = createMemoryStore(), columns: number = COLUMNS.full) {
  const sitting = sitDown(okeyKit, { store, thinker, pace: () => 0 }, save);
  const screen = createOkeyScreen(sitting, thinker, columns);
  onTestFinished(screen.close);
  return { sitting, screen, now: screen.snapshot };
}

export const slots = (screen: OkeyScreen) =>
  screen.snapshot().rack?.map((piece) => piece?.tile ?? null);
export const slotOf = (screen: OkeyScreen, tile: string) => slots(screen)!.indexOf(tile);
export const labels = (screen: OkeyScreen) =>
  actionsOf(screen, screen.snapshot()).map((one) => one.label);

/** Does as the guide says until it says to finish. */
export async function followGuide({ sitting, screen, now }: ReturnType<typeof sit>) {
  const asked: string[] = [];
  for (let advice = now().advice!; advice.type !== "finish"; advice = now().advice!) {
    asked.push(advice.type);
    if (advice.type === "sort") screen.sort("melds");
    else if (advice.type === "discard") await screen.discard(slotOf(screen, advice.tile));
    else await screen[advice.type]();
    await sitting.settled();
  }
  return asked;
}

/** A table elsewhere, whose moves reach the screen only at `deliver`. */
export function remote(viewer: Viewer) {
  const save = unwrap(newOkeyMatch(PEOPLE, GUIDE_SEED));
  let [state, moves] = [save.state, 0];
  const look = (): Scene<Okey> => ({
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
  const cell = createCell(look());
  const send = vi.fn<Sitting<Okey>["send"]>(() => new Promise(() => {}));
  const idle = { noteHelp() {}, keepScreenState() {}, earlier: async () => [], async close() {} };
  const screen = createOkeyScreen({ ...cell, ...idle, send, screenState: null }, thinker);
  function play(move: Move) {
    state = unwrap(okey.play(state, state.hand.turn, move));
    moves++;
  }
  const deliver = (changes = {}) => cell.set({ ...look(), ...changes });
  return {
    screen,
    now: screen.snapshot,
    send,
    play,
    deliver,
    view: () => okey.view(state, state.hand.turn),
  };
}
