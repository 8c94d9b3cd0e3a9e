import { t } from "@pegbox/messages/web";
import type { ReactNode } from "react";
import { HostCard } from "../features/tables/HostCard.tsx";
import { MyTables } from "../features/tables/MyTables.tsx";
import { NeedsServer } from "../features/tables/NeedsServer.tsx";
import styles from "../features/tables/tables.module.css";
import { Header } from "../frame/Header.tsx";
import { Title } from "../frame/Title.tsx";
import { GAMES } from "../games.ts";

export default function TablesPage(): ReactNode {
  return (
    <>
      <Title page={t.playOnline()} />
      <Header title={t.playOnline()} />
      <main className={styles.cards}>
        <NeedsServer>
          <HostCard games={GAMES} />
          <MyTables />
        </NeedsServer>
      </main>
    </>
  );
}
