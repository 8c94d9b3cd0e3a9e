import { okey } from "@pegbox/core/okey";
import { okeyRuntime } from "@pegbox/play/games/okey";
import { type HostedGame, host, readSeated } from "../../hosted.ts";
import { timeOut } from "./timeOut.ts";

export const hostedOkey: HostedGame = host({
  runtime: okeyRuntime,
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
