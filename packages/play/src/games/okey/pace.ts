import { readerOf } from "@pegbox/core";
import { m } from "@pegbox/messages/okey-words";
import * as z from "zod/mini";
import { definePreference, type Preference } from "../../frame/preference.ts";
import type { Signal } from "../../frame/signal.ts";
import type { Store } from "../../frame/store.ts";

export const PACES = ["slow", "normal", "fast", "instant"] as const;

export type Pace = (typeof PACES)[number];

/** How each pace scales the bots' pauses. */
export const PAUSES: Readonly<Record<Pace, number>> = {
  slow: 2,
  normal: 1,
  fast: 0.45,
  instant: 0,
};

export const lastPace: Preference<Pace> = definePreference(
  "okey-pace",
  readerOf(m.paceSubject(), z.enum(PACES)),
  "normal",
);

function nextPace(pace: Pace): Pace {
  return PACES[PACES.indexOf(pace) + 1] ?? PACES[0];
}

/** A number that comes later than this after B leaves the pace as B set it. */
const TYPING_MS = 3000;

interface PaceKey {
  press(): void;
  /** The last press turned out to begin a blue tile's name. */
  takeBack(): void;
}

/** Steps through the paces, and remembers the one chosen. */
export function createPaceKey(pace: Signal<Pace>, store: Store): PaceKey {
  let last: { before: Pace; at: number } | null = null;
  function choose(chosen: Pace): void {
    pace.set(chosen);
    void lastPace.remember(store, chosen);
  }
  return {
    press() {
      last = { before: pace.snapshot(), at: Date.now() };
      choose(nextPace(last.before));
    },
    takeBack() {
      if (last !== null && Date.now() - last.at < TYPING_MS) choose(last.before);
      last = null;
    },
  };
}
