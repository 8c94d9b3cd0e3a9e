import { printable } from "@pegbox/core";
import { formatRow, type RoundView } from "@pegbox/core/mastermind";
import { type JobState, until } from "@pegbox/play";
import type { MastermindScreen, ViewModel } from "@pegbox/play/games/mastermind";
import { outlookLines, reviewLines } from "./coaching.ts";
import { howToPlay } from "./lessons.ts";
import { HELP, type Word } from "./requests.ts";

/** The reply to a word that makes no move. */
export async function lookUp(
  screen: MastermindScreen,
  word: Exclude<Word, "quit">,
): Promise<readonly string[]> {
  const { snapshot, round, outlook } = screen.snapshot();
  if (word === "help") return HELP;
  if (word === "rules") return howToPlay();
  if (word === "board") {
    const rows = round.rows.map((row, at) => `${at + 1}. ${formatRow(row)}`);
    return rows.length === 0 ? ["No guess has been scored yet."] : rows;
  }
  if (snapshot.refereed) return ["There is no help at a table."];
  if (round.contradiction !== null) return ["No code fits the answers. Mend a row first."];
  if (word === "review") {
    screen.review();
    return heard(screen, ({ review }) => review, reviewLines);
  }
  if (word === "hint") {
    if (round.outcome !== null) return ["The guessing is over."];
    screen.hint();
    return heard(screen, ({ hint }) => hint, Array.of);
  }
  if (outlook === null) screen.toggleOutlook();
  const odds = await heard(
    screen,
    (now) => now.outlook,
    (value) => outlookLines(snapshot.view.rules, value),
  );
  screen.toggleOutlook();
  return odds;
}

export function explainCunning(screen: MastermindScreen, round: RoundView): Promise<string[]> {
  screen.explain(round);
  return heard(
    screen,
    ({ tell }) => tell,
    (text) => [printable(text)],
  );
}

/** Waits for the coach, and gives what it says. */
async function heard<Value>(
  screen: MastermindScreen,
  jobStateOf: (viewModel: ViewModel) => JobState<Value> | null,
  linesOf: (value: Value) => string[],
): Promise<string[]> {
  await until(screen, (viewModel) => jobStateOf(viewModel)?.state !== "thinking");
  const jobState = jobStateOf(screen.snapshot());
  if (jobState?.state === "failed") return [jobState.reason];
  return jobState?.state === "done" ? linesOf(jobState.value) : [];
}
