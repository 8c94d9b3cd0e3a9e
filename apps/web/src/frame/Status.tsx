import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/web";
import type { Remark } from "@pegbox/play";
import type { ReactNode } from "react";
import styles from "./Status.module.css";

interface StatusProps {
  readonly prompt: string;
  readonly remark: Remark | null;
  /** The last move's result, for those who cannot see the board. */
  readonly spoken: string;
}

/** What to do now, and under it the latest remark. Screen readers hear each as it changes. */
export function Status({ prompt, remark, spoken }: StatusProps): ReactNode {
  return (
    <div className={styles.status} role="status" aria-atomic="false" aria-label={t.game()}>
      <p className="visually-hidden">{spoken}</p>
      <p className={styles.prompt}>{prompt}</p>
      <p className={styles[remark?.tone ?? "info"]}>{remark && say(remark.message)}</p>
    </div>
  );
}
