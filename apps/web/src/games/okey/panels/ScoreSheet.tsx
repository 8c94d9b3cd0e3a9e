import type { HandResult, Okey } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { MatchSnapshot } from "@pegbox/play";
import { describeSafe, playerName, ruleFacts, sheetOf, signed } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { Note } from "../../../ui/Card.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import styles from "./panels.module.css";

/** Every hand so far or, with `only`, one hand and the tally that it left. */
export function ScoreSheet({
  snapshot,
  only,
}: {
  snapshot: MatchSnapshot<Okey>;
  only?: HandResult;
}): ReactNode {
  const seats = [...snapshot.players.keys()];
  const rows = sheetOf(snapshot).filter(({ result }) => result.index === (only ?? result).index);
  const { scores, chips } = only ?? snapshot.view;
  const cells = (texts: readonly string[]): ReactNode =>
    seats.map((seat) => <td key={seat}>{texts[seat]}</td>);
  return (
    <table className={styles.sheet} aria-label={table.scoreSheet()}>
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {playerName(snapshot, seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ result, outcome, changes }) => (
          <tr key={result.index}>
            <th scope="row">
              {table.hand({ hand: result.index + 1 })}{" "}
              {only === undefined && <small>{outcome}</small>}
            </th>
            {cells(changes.map(signed))}
          </tr>
        ))}
        <tr className={styles.total}>
          <th scope="row">{table.score()}</th>
          {cells(scores.map((score) => String(score).replace("-", "−")))}
        </tr>
        <tr>
          <th scope="row">{table.chips()}</th>
          {cells(chips.map(signed))}
        </tr>
      </tbody>
    </table>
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
