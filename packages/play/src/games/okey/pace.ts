import { readerOf } from "@pegbox/core";
import { m } from "@pegbox/messages/okey-words";
import * as z from "zod/mini";
import { definePreference, type Preference } from "../../frame/preference.ts";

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

export function nextPace(pace: Pace): Pace {
  return PACES[PACES.indexOf(pace) + 1] ?? PACES[0];
}
