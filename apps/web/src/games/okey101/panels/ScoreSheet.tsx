import { type Okey101, POINTS } from "@pegbox/core/okey101";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey101-dialogs";
import type { MatchSnapshot } from "@pegbox/play";
import { playerName, signed } from "@pegbox/play/games/okey";
import { outcomeOf, ruleFacts, sheetOf } from "@pegbox/play/games/okey101/screen";
import type { ReactNode } from "react";
import { Facts, Note } from "../../../ui/Card.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { figure } from "../../okey/figure.ts";
import { Sheet } from "../../okey/panels/Sheet.tsx";
import styles from "./panels.module.css";
import { Reckonings } from "./Reckonings.tsx";

interface ScoresDialogProps {
  readonly snapshot: MatchSnapshot<Okey101>;
  onClose(): void;
}

/** Every hand's figures, and under them how each came about. */
export function ScoresDialog({ snapshot, onClose }: ScoresDialogProps): ReactNode {
  const { rules, totals, scores, fines, step } = snapshot.view;
  const { partners } = rules;
  const rows = sheetOf(snapshot);
  const pending = fines.map((own) => own.length * POINTS.fine);
  const fined = step !== "over" && pending.some((points) => points > 0);
  return (
    <Dialog title={table.scoreSheet()} onClose={onClose}>
      <Sheet
        names={snapshot.players.map((_, seat) => playerName(snapshot, seat))}
        rows={[
          ...rows.map(({ result, outcome, seats }) => ({
            label: table.hand({ hand: result.index + 1 }),
            note: outcome,
            figures: seats.map(({ total }) => signed(total)),
          })),
          ...(partners ? [{ label: t.own(), figures: scores.map(figure) }] : []),
          { label: t.total({ partners }), figures: totals.map(figure), total: true },
          ...(fined ? [{ label: t.finesToCome(), figures: pending.map(signed) }] : []),
        ]}
      />
      {rows.toReversed().map((row, age) => (
        <details key={row.result.index} className={styles.hand} open={age === 0}>
          <summary>{t.howHandWent({ hand: row.result.index + 1 })}</summary>
          <Note>{outcomeOf(row.result).join(" ")}</Note>
          <Reckonings row={row} partners={partners} />
        </details>
      ))}
      <Facts facts={[...ruleFacts(rules), t.lowestWins()]} />
    </Dialog>
  );
}
