import { t as games } from "@pegbox/messages/games";
import { t } from "@pegbox/messages/mastermind-web";
import type { ViewModel } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import board from "./Board.module.css";
import { CodeHoles } from "./CodeHoles.tsx";
import { DraftHoles } from "./DraftHoles.tsx";
import type { BoardProps } from "./props.ts";
import styles from "./Shield.module.css";

/** Where the code stands. The shield lifts for whoever may see it. */
export function Shield(props: BoardProps): ReactNode {
  const { round, drafting, snapshot } = props.viewModel;
  const lifted = drafting === "code" || round.code !== null;
  return (
    <fieldset className={styles.bay} aria-label={t.code()}>
      <div className={board.line}>
        <span />
        {drafting === "code" ? (
          <DraftHoles {...props} />
        ) : (
          <CodeHoles pegs={snapshot.view.rules.pegs} code={round.code} />
        )}
      </div>
      <div className={styles.shield} data-lifted={lifted} aria-hidden={lifted}>
        <span className={styles.plate}>{plateOf(props.viewModel)}</span>
      </div>
    </fieldset>
  );
}

function plateOf({ round, snapshot }: ViewModel): string {
  if (!round.kept) return games.mastermind();
  return snapshot.players[round.setter]?.bot === undefined ? t.keptInMind() : t.noCodeYet();
}
