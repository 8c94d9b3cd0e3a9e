import { t } from "@pegbox/messages/web";
import type { ReactNode } from "react";
import { Card } from "../ui/Card.tsx";
import { SiteLink } from "../ui/SiteLink.tsx";
import styles from "./DeadEnd.module.css";
import { Header } from "./Header.tsx";

export function DeadEnd({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <>
      <Header title={title} />
      <main className={styles.deadEnd}>
        <Card title={title}>
          <p>{children}</p>
          <SiteLink href="/">{t.backToGames()}</SiteLink>
        </Card>
      </main>
    </>
  );
}
