import { ok, type Reader, readerOf } from "@pegbox/core";
import { mastermind, PRESETS, SETTERS, STRATEGIES } from "@pegbox/core/mastermind";
import { m } from "@pegbox/messages/options";
import * as z from "zod/mini";
import { definePreference, type Preference } from "../../frame/preference.ts";
import type { Store } from "../../frame/store.ts";
import type { MatchChoice, Pairing } from "./pairing.ts";

const readPairing: Reader<Pairing & { rules: unknown }> = readerOf(
  m.choice(),
  z.object({
    rules: z.unknown(),
    setter: z.enum([...SETTERS, "human"]),
    breaker: z.enum([...STRATEGIES, "human"]),
  }),
);

const readChoice: Reader<MatchChoice> = (data) => {
  const pairing = readPairing(data);
  if (!pairing.ok) return pairing;
  const rules = mastermind.read.rules(pairing.value.rules);
  return rules.ok ? ok({ ...pairing.value, rules: rules.value }) : rules;
};

export const DEFAULT_CHOICE: MatchChoice = {
  rules: PRESETS.original,
  setter: "fair",
  breaker: "human",
};

/** The rules and players of the last match that was set up. */
export const lastChoice: Preference<MatchChoice> = definePreference(
  "mastermind",
  readChoice,
  DEFAULT_CHOICE,
);

/** The match for someone who asks only to play: the last one, with a part for them if they watched it. */
export async function usualChoice(store: Store): Promise<MatchChoice> {
  const last = await lastChoice.recall(store);
  return last.setter === "human" ? last : { ...last, breaker: "human" };
}
