import { type ReactNode, useRef } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import styles from "./GameLayout.module.css";
import { keepFocus } from "./keepFocus.ts";

interface GameLayoutProps
  extends Readonly<Record<"status" | "board" | "actions" | "about" | "coach", ReactNode>> {
  /** Names the coach's card while it has something to say, for windows where it is out of sight. */
  readonly coachCue: string | null;
}

/** The board fills the window. Cards lie beside it where there is room, and below it otherwise. */
export function GameLayout(props: GameLayoutProps): ReactNode {
  const { status, board, actions, about, coach, coachCue } = props;
  const coachCard = useRef<HTMLDivElement>(null);
  return (
    <div className={styles.layout}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is */}
      <div className={styles.stage} onMouseDown={keepFocus}>
        {status}
        <div className={styles.board}>{board}</div>
        <div className={styles.actions}>
          {actions}
          {coachCue !== null && (
            <span className={styles.cue}>
              <Button
                aria-label={coachCue}
                onClick={() => coachCard.current?.scrollIntoView({ block: "nearest" })}
              >
                <span>{coachCue}</span>
                <Icon name="down" />
              </Button>
            </span>
          )}
        </div>
      </div>
      <div ref={coachCard} className={styles.coach}>
        {coach}
      </div>
      <div className={styles.about}>{about}</div>
    </div>
  );
}
