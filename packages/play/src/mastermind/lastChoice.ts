import { ok, type Reader, readerOf } from "@pegbox/core";
import { mastermind, PRESETS, SETTERS, STRATEGIES } from "@pegbox/core/mastermind";
import * as z from "zod/mini";
import { definePreference, type Preference } from "../preference.ts";
import type { MatchChoice, Pairing } from "./pairing.ts";

const readPairing: Reader<Pairing & { rules: unknown }> = readerOf(
  "choice",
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
