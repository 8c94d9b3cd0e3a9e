import { unwrap, type Viewer } from "@pegbox/core";
import { groupOf, type Move, type Okey101, okey101 } from "@pegbox/core/okey101";
import { say } from "@pegbox/messages";
import { onTestFinished, vi } from "vitest";
import { createInlineRunner } from "../../../../frame/jobRunner.ts";
import { runMatch } from "../../../../frame/localMatch.ts";
import type { MatchHandle, MatchSnapshot } from "../../../../frame/matchHandle.ts";
import type { Save } from "../../../../frame/saves.ts";
import { createSignal } from "../../../../frame/signal.ts";
import { createMemoryStore } from "../../../../frame/store.ts";
import { COLUMNS } from "../../../okey/rack.ts";
import { DEFAULT_CHOICE, newOkey101Match } from "../../choice.ts";
import { okey101Jobs } from "../../jobs/index.ts";
import { okey101Runtime } from "../../runtime.ts";
import { actionsOf, pressKey } from "../actions.ts";
import { createOkey101Screen, type Okey101Screen } from "../screen.ts";

const runner = createInlineRunner(okey101Jobs);
export const PEOPLE = { ...DEFAULT_CHOICE, seats: ["human", "human", "human", "human"] } as const;

function helpers(screen: Okey101Screen) {
  const now = screen.snapshot;
  const slots = () => now().rack?.map((piece) => piece?.tile ?? null);
  onTestFinished(screen.close);
  return {
    screen,
    now,
    slots,
    slotOf: (tile: string) => slots()!.indexOf(tile),
    labels: () =>
      actionsOf(screen, now()).flatMap(({ kind, label }) => (kind === "turn" ? [label] : [])),
    remark: () => say(now().remark!.message),
    table: () => now().melds.map(({ tiles }) => tiles.join(" ")),
    press: (...keys: string[]) => keys.map((key) => pressKey(screen, key)),
  };
}

export function openScreen(
  save: Save<Okey101>,
  store = createMemoryStore(),
  columns: number = COLUMNS.full,
) {
  const handle = runMatch(okey101Runtime, { store, runner, pace: () => 0 }, save);
  return { handle, ...helpers(createOkey101Screen(handle, runner, columns)) };
}

/** The first seat's turn, with R5 as the okey. It has drawn, unless a discard is `offered`. */
export function position(
  rack: string,
  { melds = [], opened = false, offered = "", rising = false } = {},
) {
  const save = unwrap(newOkey101Match({ ...DEFAULT_CHOICE, rising }, "position"));
  const { hand } = save.state;
  const tiles = rack.split(" ");
  const opening = { kind: "melds", value: 110 };
  const changes = {
    indicator: "R4",
    turn: 0,
    racks: hand.racks.with(0, tiles),
    drawn: offered ? null : tiles.at(-1),
    discards: [[], [], [], offered ? [offered] : []],
    melds: melds.map((meld) => ({ ...groupOf(meld.split(" "), "R4"), owner: 1 })),
    openings: [opened ? opening : null, melds.length > 0 ? opening : null, null, null],
  };
  return openScreen({ ...save, state: { ...save.state, hand: { ...hand, ...changes } } });
}

/** Does as the guide or the hint says, until the hand is over or `stop` says so. */
export async function followAdvice({ handle, screen, now }, stop = (_advice) => false) {
  const asked: string[] = [];
  while (now().result === null && now().advice !== null && !stop(now().advice)) {
    const { type } = now().advice;
    if (asked.push(type) > 80) throw new Error(`The advice goes round: ${asked}`);
    await (type === "sort" ? screen.sort("melds") : screen[type]());
    await screen.confirm();
    screen.place();
    await handle.settled();
  }
  return asked;
}

/** A table elsewhere, whose moves reach the screen only at `deliver`. */
export function remote(viewer: Viewer, seed: string) {
  const save = unwrap(newOkey101Match(PEOPLE, seed));
  let [state, moves] = [save.state, 0];
  const look = (): MatchSnapshot<Okey101> => ({
    id: "table",
    players: save.record.seats,
    here: viewer === "spectator" ? [] : [viewer],
    viewer,
    view: okey101.view(state, viewer),
    status: okey101.status(state),
    moves,
    refereed: true,
    help: [],
    warning: null,
  });
  const signal = createSignal(look());
  const send = vi.fn<MatchHandle<Okey101>["send"]>(() => new Promise(() => {}));
  const idle = { noteHelp() {}, keepScreenState() {}, earlier: async () => [], async close() {} };
  return {
    ...helpers(createOkey101Screen({ ...signal, ...idle, send, screenState: null }, runner)),
    send,
    play(move: Move) {
      state = unwrap(okey101.play(state, state.hand.turn, move));
      moves++;
    },
    deliver: (changes = {}) => signal.set({ ...look(), ...changes }),
    view: () => okey101.view(state, state.hand.turn),
  };
}
