import { unwrap } from "@pegbox/core";
import { mastermind, PRESETS } from "@pegbox/core/mastermind";
import {
  createInlineRunner,
  createMemoryStore,
  createSignal,
  findOpen,
  runMatch,
} from "../../../../index.ts";
import {
  createMastermindScreen,
  DEFAULT_CHOICE,
  mastermindRuntime,
  newMastermindMatch,
  pressKey,
} from "../../index.ts";
import { mastermindJobs } from "../../jobs/index.ts";

const NAMED = {
  "\n": "Enter",
  "<": "ArrowLeft",
  ">": "ArrowRight",
  "^": "ArrowUp",
  _: "ArrowDown",
  "#": "Backspace",
  "~": "Escape",
};

export const TWO = { setter: "human", breaker: "human" };
export const SMALL = { ...PRESETS.original, pegs: 3, colours: 4, turns: 3 };

export const pegs = ({ draft }) => draft.pegs.map((peg) => peg ?? ".").join("");

export function open(choice = {}, screenState = undefined) {
  const save = unwrap(newMastermindMatch({ ...DEFAULT_CHOICE, ...choice }, "seed"));
  return sit(createMemoryStore(), { ...save, screenState });
}

function sit(store, save) {
  const runner = createInlineRunner(mastermindJobs);
  const handle = runMatch(mastermindRuntime, { store, runner, pace: () => 0 }, save);
  const snapshot = createSignal(handle.snapshot());
  let changes = {};
  const show = () => snapshot.set({ ...handle.snapshot(), ...changes });
  handle.subscribe(show);
  const screen = createMastermindScreen({ ...handle, ...snapshot }, runner);
  return {
    screen,
    store,
    async type(keys) {
      for (const key of keys) pressKey(screen, NAMED[key] ?? key);
      await handle.settled();
      return screen.snapshot();
    },
    /** Lays over the snapshot what only a table would put there. */
    atTable(next) {
      changes = next;
      show();
    },
    async reload() {
      screen.close();
      await handle.close();
      return sit(store, (await findOpen(store, mastermind)).save);
    },
  };
}
