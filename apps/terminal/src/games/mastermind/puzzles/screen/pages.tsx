import {
  choiceAfter,
  loadOverview,
  openPuzzleScreen,
  type PuzzleChoice,
  recipeOf,
} from "@pegbox/play/games/mastermind/puzzles";
import { puzzleJobs } from "@pegbox/play/games/mastermind/puzzles/jobs";
import type { ReactElement } from "react";
import type { AppServices } from "../../../../frame/app.ts";
import { Puzzle } from "./Puzzle.tsx";
import { PuzzleList } from "./PuzzleList.tsx";

export async function listPage(app: AppServices): Promise<ReactElement> {
  return (
    <PuzzleList
      overview={await loadOverview(app.store)}
      nextSeed={app.nextSeed}
      open={(choice) => puzzlePage(app, choice)}
    />
  );
}

export async function puzzlePage(app: AppServices, choice: PuzzleChoice): Promise<ReactElement> {
  const screen = await openPuzzleScreen(app.store, choice, puzzleJobs.make(recipeOf(choice)));
  const after = choiceAfter(choice, app.nextSeed);
  return (
    <Puzzle
      screen={screen}
      list={() => listPage(app)}
      next={after && (() => puzzlePage(app, after))}
    />
  );
}
