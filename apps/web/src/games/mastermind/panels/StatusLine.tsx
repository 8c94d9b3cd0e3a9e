import { m } from "@pegbox/messages/mastermind-web";
import { remarkOf, ruleFacts, speakRow, type ViewModel } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Status } from "../../../frame/Status.tsx";

export function StatusLine({ viewModel }: { viewModel: ViewModel }): ReactNode {
  const { rows } = viewModel.round;
  const last = rows.at(-1);
  return (
    <Status
      prompt={viewModel.prompt}
      remark={
        remarkOf(viewModel) ?? {
          tone: "info",
          message: m.facts({ facts: ruleFacts(viewModel.snapshot.view.rules).join(" · ") }),
        }
      }
      spoken={last === undefined ? "" : speakRow(last, rows.length - 1)}
    />
  );
}
