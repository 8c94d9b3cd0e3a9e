import { printable } from "@pegbox/core";
import { formatRow, type RoundView } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-lines";
import { type JobState, until } from "@pegbox/play";
import type { MastermindScreen, ViewModel } from "@pegbox/play/games/mastermind";
import { outlookLines, reviewLines } from "./coaching.ts";
import { howToPlay } from "./lessons.ts";
import { HELP, type Keyword } from "./requests.ts";

/** The reply to a word that makes no move. */
export async function lookUp(
  screen: MastermindScreen,
  word: Exclude<Keyword, "quit">,
): Promise<readonly string[]> {
  const { snapshot, round, outlook } = screen.snapshot();
  if (word === "help") return HELP;
  if (word === "rules") return howToPlay();
  if (word === "board") {
    const rows = round.rows.map((row, at) => `${at + 1}. ${formatRow(row)}`);
    return rows.length === 0 ? [t.noRows()] : rows;
  }
  if (snapshot.refereed) return [t.noHelpAtTable()];
  if (round.contradiction !== null) return [t.mendFirst()];
  if (word === "review") {
    screen.review();
    return coachLines(screen, ({ review }) => review, reviewLines);
  }
  if (word === "hint") {
    if (round.outcome !== null) return [t.guessingOver()];
    screen.hint();
    return coachLines(
      screen,
      ({ hint }) => hint,
      (advice) => [say(advice)],
    );
  }
  if (outlook === null) screen.toggleOutlook();
  const odds = await coachLines(
    screen,
    (now) => now.outlook,
    (value) => outlookLines(snapshot.view.rules, value),
  );
  screen.toggleOutlook();
  return odds;
}

export function explainCunning(screen: MastermindScreen, round: RoundView): Promise<string[]> {
  screen.explain(round);
  return coachLines(
    screen,
    ({ tell }) => tell,
    (reasons) => [printable(reasons.map(say).join(" "))],
  );
}

/** Waits for the coach, and gives what it says. */
async function coachLines<Value>(
  screen: MastermindScreen,
  jobStateOf: (viewModel: ViewModel) => JobState<Value> | null,
  linesOf: (value: Value) => string[],
): Promise<string[]> {
  await until(screen, (viewModel) => jobStateOf(viewModel)?.state !== "thinking");
  const jobState = jobStateOf(screen.snapshot());
  if (jobState?.state === "failed") return [jobState.reason];
  return jobState?.state === "done" ? linesOf(jobState.value) : [];
}
