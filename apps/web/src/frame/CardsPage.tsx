import type { ReactNode } from "react";
import styles from "./CardsPage.module.css";
import { Header } from "./Header.tsx";

interface CardsPageProps {
  readonly title: string;
  readonly tools?: ReactNode;
  /** Cards stand side by side where there is room. */
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A page that is not a game: cards, laid on the table. */
export function CardsPage({ title, tools, wide, children }: CardsPageProps): ReactNode {
  return (
    <>
      <Header title={title}>{tools}</Header>
      <main className={wide ? styles.wide : styles.narrow}>{children}</main>
    </>
  );
}
