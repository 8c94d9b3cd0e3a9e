import { okey } from "@pegbox/core/okey";
import { okeyKit } from "@pegbox/play/okey";
import { type Hosted, host, readSeated } from "../hosted.ts";
import { timeOut } from "./timeOut.ts";

export const hostedOkey: Hosted = host({
  kit: okeyKit,
  turns: {
    timeOut,
    endsTurn: (move) => move.type === "discard" || move.type === "finish",
    results: ({ results }) => results.length,
  },
  rulesFor: (asked, seats) => readSeated(okey.read.rules, asked, seats),
  isSlow: () => false,
  bot: "medium",
  readBot: okey.read.bot,
});
