import { okey } from "@pegbox/core/okey";
import { okeyRuntime } from "@pegbox/play/games/okey";
import { defineHostedGame, type HostedGame, readSeated } from "../../hosted.ts";
import { timeOut } from "./timeOut.ts";

export const hostedOkey: HostedGame = defineHostedGame({
  runtime: okeyRuntime,
  loadJobs: async () => (await import("@pegbox/play/games/okey/jobs")).okeyJobs,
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
