import { readerOf, unwrap } from "@pegbox/core";
import { makeRules, minesweeper, type Rules } from "@pegbox/core/minesweeper";
import { m } from "@pegbox/messages/options";
import * as z from "zod/mini";
import { definePreference, type Preference } from "../../frame/preference.ts";

export const DEFAULT_RULES: Rules = unwrap(makeRules());

/** The rules of the last game that was set up. */
export const lastChoice: Preference<Rules> = definePreference(
  "minesweeper",
  minesweeper.read.rules,
  DEFAULT_RULES,
);

/** Whether a flag turns into a question mark before it goes. */
export const questionMarks: Preference<boolean> = definePreference(
  "minesweeper-question-marks",
  readerOf(m.choice(), z.boolean()),
  false,
);
