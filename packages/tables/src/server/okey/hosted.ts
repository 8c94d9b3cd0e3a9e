import { ok, refuse } from "@pegbox/core";
import { okey } from "@pegbox/core/okey";
import { okeyKit } from "@pegbox/play/okey";
import { type Hosted, host, withDefaults } from "../hosted.ts";

export const hostedOkey: Hosted = host({
  kit: okeyKit,
  independent: false,
  rulesFor(asked, seats) {
    const rules = okey.read.rules(withDefaults(asked, { players: seats }));
    return rules.ok && seats !== undefined && rules.value.players !== seats
      ? refuse(
          "seats",
          `The rules are for ${rules.value.players} players, and there are ${seats} seats.`,
        )
      : rules;
  },
  setUp: async (_rules, seed) => ok({ seed }),
  bot: "medium",
  readBot: okey.read.bot,
  timeOutBot: "easy",
  endsTurn: (move) => move.type === "discard" || move.type === "finish",
});
