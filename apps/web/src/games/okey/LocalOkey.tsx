import { unwrap } from "@pegbox/core";
import type { Okey } from "@pegbox/core/okey";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  choiceOf,
  lastChoice,
  type MatchChoice,
  newGuidedMatch,
  newOkeyMatch,
  type OkeyJobs,
  okeyRuntime,
} from "@pegbox/play/games/okey";
import { lazy, type ReactNode } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { runner } from "./jobRunner.ts";
import { LocalTileGame, pace, type TileGame } from "./LocalTileGame.tsx";
import { OkeyGame } from "./OkeyGame.tsx";

const OKEY: TileGame<Okey, OkeyJobs, MatchChoice> = {
  title: gameTitle("okey"),
  runtime: okeyRuntime,
  runner,
  pace,
  lastChoice,
  choiceOf,
  newMatch: newOkeyMatch,
  guided: newGuidedMatch,
  async fresh(query) {
    if (query.get("new") === "guide") return newGuidedMatch();
    const usual = await lastChoice.recall(browserStore);
    const seats = query.get("new") === "two" ? (["human", "human"] as const) : usual.seats;
    const match = newOkeyMatch({ ...usual, seats }, query.get("seed") ?? undefined);
    return unwrap(match);
  },
  Match: OkeyGame,
  Help: lazy(async () => ({ default: (await import("./OkeyHelp.tsx")).OkeyHelp })),
  NewGame: lazy(async () => ({ default: (await import("./NewGameDialog.tsx")).NewGameDialog })),
};

export function LocalOkey(): ReactNode {
  return <LocalTileGame game={OKEY} />;
}
