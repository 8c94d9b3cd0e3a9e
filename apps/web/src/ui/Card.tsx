import { say, type Word } from "@pegbox/messages";
import { type ReactNode, useId } from "react";
import styles from "./Card.module.css";

export function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** Small print on a card. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

export function Facts({ facts }: { facts: readonly Word[] }): ReactNode {
  return (
    <ul className={styles.facts}>
      {facts.map(say).map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}
