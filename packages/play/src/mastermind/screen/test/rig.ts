import { unwrap } from "@pegbox/core";
import { mastermind, PRESETS } from "@pegbox/core/mastermind";
import {
  createCell,
  createInlineThinker,
  createMemoryStore,
  findOpen,
  sitDown,
} from "../../../index.ts";
import {
  createMastermindScreen,
  DEFAULT_CHOICE,
  mastermindKit,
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
  const thinker = createInlineThinker(mastermindJobs);
  const sitting = sitDown(mastermindKit, { store, thinker, pace: () => 0 }, save);
  const scene = createCell(sitting.snapshot());
  let changes = {};
  const show = () => scene.set({ ...sitting.snapshot(), ...changes });
  sitting.subscribe(show);
  const screen = createMastermindScreen({ ...sitting, ...scene }, thinker);
  return {
    screen,
    store,
    async type(keys) {
      for (const key of keys) pressKey(screen, NAMED[key] ?? key);
      await sitting.settled();
      return screen.snapshot();
    },
    /** Lays over the scene what only a table would put there. */
    atTable(next) {
      changes = next;
      show();
    },
    async reload() {
      screen.close();
      await sitting.close();
      return sit(store, (await findOpen(store, mastermind)).save);
    },
  };
}
