import { t } from "@pegbox/messages/web";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HostCard } from "../../features/tables/HostCard.tsx";
import { MyTables } from "../../features/tables/MyTables.tsx";
import { NeedsServer } from "../../features/tables/NeedsServer.tsx";
import styles from "../../features/tables/tables.module.css";
import { Header } from "../../frame/Header.tsx";
import { GAMES } from "../clientGames.ts";

export const metadata: Metadata = { title: t.playOnline() };

export default function TablesPage(): ReactNode {
  return (
    <>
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
