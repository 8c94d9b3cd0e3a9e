import type { MouseEvent, ReactNode } from "react";
import styles from "./GameLayout.module.css";

type GameLayoutProps = Readonly<
  Record<"status" | "board" | "actions" | "about" | "coach", ReactNode>
>;

/** The board fills the window. Cards lie beside it where there is room, and below it otherwise. */
export function GameLayout({ status, board, actions, about, coach }: GameLayoutProps): ReactNode {
  return (
    <div className={styles.layout}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is */}
      <div className={styles.stage} onMouseDown={keepFocus}>
        {status}
        <div className={styles.board}>{board}</div>
        <div className={styles.actions}>{actions}</div>
      </div>
      <div className={styles.coach}>{coach}</div>
      <div className={styles.about}>{about}</div>
    </div>
  );
}

// A clicked button would take the focus, and with it the Enter that is meant for the game.
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
