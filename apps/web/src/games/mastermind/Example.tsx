import { formatFeedback } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-web-help";
import type { WorkedExample } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import styles from "./Example.module.css";
import { KeyPeg, KeyPegs, Peg, Pegs } from "./Peg.tsx";

export function Example({ example: { code, row, pegs } }: { example: WorkedExample }): ReactNode {
  return (
    <figure className={styles.example}>
      <div className={styles.board}>
        <span>{t.code()}</span>
        <Pegs code={code} />
        <span />
        <span>{t.guess()}</span>
        <Pegs code={row.guess} />
        <KeyPegs holes={code.length} feedback={row.feedback} />
      </div>
      <ul className={styles.reasons}>
        {pegs.map(({ earns, why }, place) => (
          <li key={why}>
            <Peg colour={row.guess[place]} />
            <span className={styles.earns}>{earns !== null && <KeyPeg kind={earns} />}</span>
            {why} {t.earns({ earns: earns ?? "none" })}
          </li>
        ))}
      </ul>
      <figcaption>{t.written({ answer: formatFeedback(row.feedback) })}</figcaption>
    </figure>
  );
}
