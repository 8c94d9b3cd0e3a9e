import { type Picture, remarkOf, ruleFacts, speakRow } from "@pegbox/play/mastermind";
import type { ReactNode } from "react";
import { Status } from "../../frame/Status.tsx";

export function StatusLine({ picture }: { picture: Picture }): ReactNode {
  const { rows } = picture.round;
  const last = rows.at(-1);
  return (
    <Status
      prompt={picture.prompt}
      remark={
        remarkOf(picture) ?? { tone: "info", text: ruleFacts(picture.scene.view.rules).join(" · ") }
      }
      spoken={last === undefined ? "" : speakRow(last, rows.length - 1)}
    />
  );
}
