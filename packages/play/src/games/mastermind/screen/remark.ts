import type { Message } from "@pegbox/messages";
import { m } from "@pegbox/messages/mastermind-screen";
import { m as record } from "@pegbox/messages/record";
import type { Remark } from "../../../frame/action.ts";
import { PRACTICE, remainingMessage } from "../coachWords.ts";
import { codeMessage, correctionMessage, matchEndMessage, scoreMessages } from "../words.ts";
import { stepMessage } from "./reasons.ts";
import type { ViewModel } from "./viewModel.ts";

/** The line under the prompt: the most pressing thing there is to add. */
export function remarkOf(viewModel: ViewModel): Remark | null {
  const { remark, hint, round } = viewModel;
  if (remark !== null) return remark;
  if (hint?.state === "failed")
    return { tone: "refusal", message: hint.message ?? record.verbatim({ text: hint.reason }) };
  if (round.corrections.length > 0) {
    return {
      tone: "refusal",
      message: round.corrections.map(correctionMessage).reduce(followedBy),
    };
  }
  const message = infoOf(viewModel);
  return message && { tone: "info", message };
}

function infoOf({ hint, reasons, outlook, round, snapshot }: ViewModel): Message | null {
  if (round.phase === "over" && round.code !== null) {
    const code = codeMessage(round.code);
    if (snapshot.view.rules.games === 1) return code;
    return followedBy(
      code,
      matchEndMessage(snapshot) ?? m.scores({ scores: scoreMessages(snapshot) }),
    );
  }
  if (hint?.state === "done") {
    return hint.value.kind === "reasons" && reasons ? stepMessage(reasons) : hint.value.message;
  }
  if (hint !== null) return m.seekingHint();
  if (outlook?.state === "done") return remainingMessage(outlook.value);
  return snapshot.help.includes(PRACTICE) ? m.practising() : null;
}

function followedBy(first: Message, second: Message): Message {
  return m.sentences({ first, second });
}
