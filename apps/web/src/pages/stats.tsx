import { t } from "@pegbox/messages/web";
import { GAMES as HISTORIES } from "@pegbox/play/games";
import type { ReactNode } from "react";
import { StatisticsPage } from "../features/history/StatisticsPage.tsx";
import { Title } from "../frame/Title.tsx";
import { GAMES } from "../games.ts";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.statistics()} />
      <StatisticsPage games={GAMES} histories={HISTORIES} />
    </>
  );
}
