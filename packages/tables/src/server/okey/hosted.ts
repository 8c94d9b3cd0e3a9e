import { ok } from "@pegbox/core";
import { okey } from "@pegbox/core/okey";
import { okeyKit } from "@pegbox/play/okey";
import { type Hosted, host, readSeated } from "../hosted.ts";

export const hostedOkey: Hosted = host({
  kit: okeyKit,
  independent: false,
  rulesFor: (asked, seats) => readSeated(okey.read.rules, asked, seats),
  setUp: async (_rules, seed) => ok({ seed }),
  bot: "medium",
  readBot: okey.read.bot,
  timeOutBot: "easy",
  endsTurn: (move) => move.type === "discard" || move.type === "finish",
});
