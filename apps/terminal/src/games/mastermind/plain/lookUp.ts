import { printable } from "@pegbox/core";
import { formatRow, type RoundView } from "@pegbox/core/mastermind";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-lines";
import { t as words } from "@pegbox/messages/mastermind-screen";
import { type JobState, until } from "@pegbox/play";
import {
  describePromise,
  gistMessage,
  type MastermindScreen,
  stepMessage,
  type ViewModel,
} from "@pegbox/play/games/mastermind";
import { outlookLines, reviewLines } from "./coaching.ts";
import { howToPlay } from "./lessons.ts";
import { HELP, type Keyword } from "./requests.ts";

/** The reply to a word that makes no move. */
export async function lookUp(
  screen: MastermindScreen,
  word: Exclude<Keyword, "quit">,
  byEar: boolean,
): Promise<readonly string[]> {
  const { snapshot, round, outlook } = screen.snapshot();
  if (word === "help") return HELP;
  if (word === "rules") return howToPlay();
  if (word === "board") {
    const rows = round.rows.map((row, at) => `${at + 1}. ${formatRow(row)}`);
    return rows.length === 0 ? [t.noRows()] : rows;
  }
  if (word === "fingerprint") return [describePromise(snapshot, round) ?? t.noFingerprint()];
  if (snapshot.refereed) return [t.noHelpAtTable()];
  if (word === "allow" || word === "warn" || word === "refuse") {
    await screen.setCheck(word);
    return [words.checkChosen({ check: word })];
  }
  if (round.contradiction !== null) return [t.mendFirst()];
  if (word === "review") {
    screen.review();
    return coachLines(screen, ({ review }) => review, reviewLines);
  }
  if (word === "hint" || word === "reasons") {
    if (round.outcome !== null) return [t.guessingOver()];
    return word === "hint" ? hintLines(screen) : reasonLines(screen);
  }
  if (outlook === null) screen.toggleOutlook();
  const odds = await coachLines(
    screen,
    (now) => now.outlook,
    (value) => outlookLines(snapshot.view.rules, value, byEar),
  );
  screen.toggleOutlook();
  return odds;
}

function askHint(screen: MastermindScreen): Promise<string[]> {
  screen.hint();
  return coachLines(
    screen,
    ({ hint }) => hint,
    ({ message }) => [say(message)],
  );
}

/** What the rows come to, and then a guess. */
async function hintLines(screen: MastermindScreen): Promise<string[]> {
  const first = await askHint(screen);
  const { hint } = screen.snapshot();
  return hint?.state === "done" && hint.value.kind === "reasons"
    ? [...first, ...(await askHint(screen))]
    : first;
}

async function reasonLines(screen: MastermindScreen): Promise<string[]> {
  const { round, reasons: known } = screen.snapshot();
  if (known === null && round.rows.length > 0) await askHint(screen);
  const { reasons } = screen.snapshot();
  if (reasons === null) return [t.noReasons()];
  const steps = reasons.steps.map((_, at) => stepMessage(reasons, at));
  return [...steps, gistMessage(reasons)].map(say);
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
