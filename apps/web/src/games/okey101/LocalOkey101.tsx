import { unwrap } from "@pegbox/core";
import type { Okey101 } from "@pegbox/core/okey101";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  choiceOf,
  lastChoice,
  type MatchChoice,
  newOkey101Match,
  type Okey101Jobs,
  okey101Runtime,
} from "@pegbox/play/games/okey101";
import { newGuidedMatch } from "@pegbox/play/games/okey101/screen";
import { lazy, type ReactNode } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { LocalTileGame, pace, type TileGame } from "../okey/LocalTileGame.tsx";
import { runner } from "./jobRunner.ts";
import { Okey101Game } from "./Okey101Game.tsx";

/** Opposite each other, so that they are partners if there are partners. */
const TWO_PEOPLE = ["human", "medium", "human", "medium"] as const;

const OKEY_101: TileGame<Okey101, Okey101Jobs, MatchChoice> = {
  title: gameTitle("okey101"),
  runtime: okey101Runtime,
  runner,
  pace,
  lastChoice,
  choiceOf,
  newMatch: newOkey101Match,
  guided: newGuidedMatch,
  async fresh(query) {
    if (query.get("new") === "guide") return newGuidedMatch();
    const usual = await lastChoice.recall(browserStore);
    const seats = query.get("new") === "two" ? TWO_PEOPLE : usual.seats;
    return unwrap(newOkey101Match({ ...usual, seats }, query.get("seed") ?? undefined));
  },
  Match: Okey101Game,
  Help: lazy(async () => ({ default: (await import("./Okey101Help.tsx")).Okey101Help })),
  NewGame: lazy(async () => ({ default: (await import("./NewGameDialog.tsx")).NewGameDialog })),
};

export function LocalOkey101(): ReactNode {
  return <LocalTileGame game={OKEY_101} />;
}
