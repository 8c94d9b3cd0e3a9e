import type { Message } from "../../action.ts";
import { describeRemaining } from "../coachWords.ts";
import { describeCode, describeCorrection, describeMatchEnd, describeScores } from "../words.ts";
import type { Picture } from "./picture.ts";

/** The line under the prompt: the most pressing thing there is to add. */
export function remarkOf(picture: Picture): Message | null {
  const { message, hint, round } = picture;
  if (message !== null) return message;
  if (hint?.state === "failed") return { tone: "refusal", text: hint.reason };
  if (round.corrections.length > 0) {
    return { tone: "refusal", text: round.corrections.map(describeCorrection).join(" ") };
  }
  const text = newsOf(picture);
  return text === null ? null : { tone: "info", text };
}

function newsOf({ hint, outlook, round, scene }: Picture): string | null {
  const { rules } = scene.view;
  if (round.phase === "over" && round.code !== null) {
    const standing =
      rules.games === 1 ? "" : ` ${describeMatchEnd(scene) ?? `${describeScores(scene)}.`}`;
    return `${describeCode(round.code)}.${standing}`;
  }
  if (hint !== null) return hint.state === "done" ? hint.value : "Looking for a good guess…";
  if (outlook?.state === "done") return describeRemaining(outlook.value);
  return null;
}
