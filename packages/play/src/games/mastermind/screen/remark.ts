import { list, say } from "@pegbox/messages";
import type { TextRemark } from "../../../frame/action.ts";
import { describeRemaining } from "../coachWords.ts";
import { correctionMessage, describeCode, describeMatchEnd, scoreMessages } from "../words.ts";
import type { ViewModel } from "./viewModel.ts";

/** The line under the prompt: the most pressing thing there is to add. */
export function remarkOf(viewModel: ViewModel): TextRemark | null {
  const { message, hint, round } = viewModel;
  if (message !== null) return message;
  if (hint?.state === "failed") return { tone: "refusal", text: hint.reason };
  if (round.corrections.length > 0) {
    return { tone: "refusal", text: round.corrections.map(correctionMessage).map(say).join(" ") };
  }
  const text = snapshotOf(viewModel);
  return text === null ? null : { tone: "info", text };
}

function snapshotOf({ hint, outlook, round, snapshot }: ViewModel): string | null {
  const { rules } = snapshot.view;
  if (round.phase === "over" && round.code !== null) {
    const standing =
      rules.games === 1
        ? ""
        : ` ${describeMatchEnd(snapshot) ?? `${list(scoreMessages(snapshot), "comma")}.`}`;
    return `${describeCode(round.code)}.${standing}`;
  }
  if (hint !== null) return hint.state === "done" ? hint.value : "Looking for a good guess…";
  if (outlook?.state === "done") return describeRemaining(outlook.value);
  return null;
}
