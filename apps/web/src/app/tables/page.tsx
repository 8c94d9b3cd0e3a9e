import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Header } from "../../frame/Header.tsx";
import { HostCard } from "../../tables/HostCard.tsx";
import { MyTables } from "../../tables/MyTables.tsx";
import styles from "../../tables/tables.module.css";

export const metadata: Metadata = { title: "Play online" };

export default function TablesPage(): ReactNode {
  return (
    <>
      <Header title="Play online" />
      <main className={styles.cards}>
        <HostCard />
        <MyTables />
      </main>
    </>
  );
}
