import type { HandResult, Okey } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { MatchSnapshot } from "@pegbox/play";
import { describeSafe, playerName, ruleFacts, sheetOf, signed } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { Note } from "../../../ui/Card.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { figure } from "../figure.ts";
import { Sheet } from "./Sheet.tsx";

/** Every hand so far or, with `only`, one hand and the tally that it left. */
export function ScoreSheet({
  snapshot,
  only,
}: {
  snapshot: MatchSnapshot<Okey>;
  only?: HandResult;
}): ReactNode {
  const rows = sheetOf(snapshot).filter(({ result }) => result.index === (only ?? result).index);
  const { scores, chips } = only ?? snapshot.view;
  return (
    <Sheet
      names={snapshot.players.map((_, seat) => playerName(snapshot, seat))}
      rows={[
        ...rows.map(({ result, outcome, changes }) => ({
          label: table.hand({ hand: result.index + 1 }),
          note: only === undefined ? outcome : undefined,
          figures: changes.map(signed),
        })),
        { label: table.score(), figures: scores.map(figure), total: true },
        { label: table.chips(), figures: chips.map(signed) },
      ]}
    />
  );
}

export function ScoresDialog({
  snapshot,
  onClose,
}: {
  snapshot: MatchSnapshot<Okey>;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title={table.scoreSheet()} onClose={onClose}>
      <ScoreSheet snapshot={snapshot} />
      <Note>
        {t.rulesNote({ facts: ruleFacts(snapshot.view.rules), safe: describeSafe(snapshot.view) })}
      </Note>
    </Dialog>
  );
}
