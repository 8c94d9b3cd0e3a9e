import type { HandResult, Okey } from "@pegbox/core/okey";
import type { Scene } from "@pegbox/play";
import { describeSafe, playerName, ruleFacts, sheetOf, signed } from "@pegbox/play/okey";
import type { ReactNode } from "react";
import { Note } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import styles from "./panels.module.css";

/** Every hand so far or, with `only`, one hand and the tally that it left. */
export function ScoreSheet({ scene, only }: { scene: Scene<Okey>; only?: HandResult }): ReactNode {
  const seats = [...scene.players.keys()];
  const rows = sheetOf(scene).filter(({ result }) => result.index === (only ?? result).index);
  const { scores, chips } = only ?? scene.view;
  const cells = (texts: readonly string[]): ReactNode =>
    seats.map((seat) => <td key={seat}>{texts[seat]}</td>);
  return (
    <table className={styles.sheet} aria-label="Score sheet">
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              {playerName(scene, seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ result, outcome, changes }) => (
          <tr key={result.index}>
            <th scope="row">
              Hand {result.index + 1} {only === undefined && <small>{outcome}</small>}
            </th>
            {cells(changes.map(signed))}
          </tr>
        ))}
        <tr className={styles.total}>
          <th scope="row">Score</th>
          {cells(scores.map((score) => String(score).replace("-", "−")))}
        </tr>
        <tr>
          <th scope="row">Chips</th>
          {cells(chips.map(signed))}
        </tr>
      </tbody>
    </table>
  );
}

export function ScoresDialog({
  scene,
  onClose,
}: {
  scene: Scene<Okey>;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title="Score sheet" onClose={onClose}>
      <ScoreSheet scene={scene} />
      <Note>
        {ruleFacts(scene.view.rules).join(", ")}. {describeSafe(scene.view)}
      </Note>
    </Dialog>
  );
}
