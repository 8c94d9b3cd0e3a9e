import { refuse } from "@pegbox/core";
import { okey101, PLAYERS } from "@pegbox/core/okey101";
import { m } from "@pegbox/messages/tables-refusals";
import { okey101Runtime } from "@pegbox/play/games/okey101";
import { defineHostedGame, type HostedGame, withDefaults } from "../../hosted.ts";
import { timeOut } from "./timeOut.ts";

export const hostedOkey101: HostedGame = defineHostedGame({
  runtime: okey101Runtime,
  loadJobs: async () => (await import("@pegbox/play/games/okey101/jobs")).okey101Jobs,
  turns: {
    timeOut,
    endsTurn: (move) => move.type === "turn",
    results: ({ results }) => results.length,
  },
  rulesFor: (asked, seats = PLAYERS) =>
    seats === PLAYERS
      ? okey101.read.rules(withDefaults(asked, {}))
      : refuse("seats", m.seatsDiffer({ players: PLAYERS, seats })),
  isSlow: () => false,
  bot: "medium",
  readBot: okey101.read.bot,
});
