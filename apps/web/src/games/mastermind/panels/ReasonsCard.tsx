import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-screen";
import { gistMessage, type Reasons, stepMessage } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { Card } from "../../../ui/Card.tsx";
import styles from "./panels.module.css";

/** A hint's steps. Choosing one lights its pegs. */
export function ReasonsCard(props: { reasons: Reasons; onShow(at: number): void }): ReactNode {
  const { reasons, onShow } = props;
  return (
    <Card title={t.reasonsTitle()}>
      <ol className={styles.reasons}>
        {[...reasons.steps.keys()].map((at) => (
          <li key={at}>
            <button type="button" aria-current={at === reasons.at} onClick={() => onShow(at)}>
              {say(stepMessage(reasons, at))}
            </button>
          </li>
        ))}
      </ol>
      <p className={styles.summary}>{say(gistMessage(reasons))}</p>
    </Card>
  );
}
