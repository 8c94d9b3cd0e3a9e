import { unwrap } from "@pegbox/core";
import { t as web } from "@pegbox/messages/mastermind-puzzle-web";
import { t } from "@pegbox/messages/mastermind-puzzles";
import { createLatestJob, type JobOptions, type JobState } from "@pegbox/play";
import {
  openPuzzleScreen,
  type PuzzleScreen,
  puzzleTitle,
  recipeOf,
} from "@pegbox/play/games/mastermind/puzzles";
import { type ReactNode, useEffect, useState } from "react";
import { browserStore } from "../../../frame/browserStore.ts";
import { DeadEnd } from "../../../frame/DeadEnd.tsx";
import { Header } from "../../../frame/Header.tsx";
import { pagePath } from "../../../frame/language.ts";
import { Status } from "../../../frame/Status.tsx";
import { LinkButton } from "../../../ui/Button.tsx";
import { addressOf, choiceAt, LIST_PATH } from "./address.ts";
import { runner } from "./jobRunner.ts";
import { Puzzle } from "./Puzzle.tsx";

/** The puzzle that the address names. */
export function PuzzlePage(): ReactNode {
  const [opening, setOpening] = useState<JobState<PuzzleScreen> | null>(null);
  useEffect(() => {
    const job = createLatestJob(setOpening);
    job.start(open);
    return job.clear;
  }, []);

  if (opening?.state === "failed")
    return <DeadEnd title={web.noPuzzle()}>{opening.reason}</DeadEnd>;
  const screen = opening?.state === "done" ? opening.value : null;
  return (
    <>
      <Header title={screen ? puzzleTitle(screen.snapshot().choice) : t.puzzles()}>
        <LinkButton href={LIST_PATH}>{t.puzzles()}</LinkButton>
      </Header>
      <main>
        {screen ? (
          <Puzzle screen={screen} />
        ) : (
          <Status prompt={web.making()} remark={null} spoken="" />
        )}
      </main>
    </>
  );
}

async function open(options: JobOptions): Promise<PuzzleScreen> {
  const choice = unwrap(choiceAt(new URLSearchParams(location.search)));
  const puzzle = await runner.run("make", recipeOf(choice), options);
  // With its seed or its date in the address, a reload finds the same puzzle. Not sooner, since
  // the router writes the address that it started with once more as the page hydrates.
  history.replaceState(null, "", pagePath(addressOf(choice)));
  return openPuzzleScreen(browserStore, choice, puzzle);
}
