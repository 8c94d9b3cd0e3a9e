import { t } from "@pegbox/messages/web";
import { GAMES as HISTORIES } from "@pegbox/play/games";
import type { ReactNode } from "react";
import { HistoryPage } from "../features/history/HistoryPage.tsx";
import { Title } from "../frame/Title.tsx";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.yourGames()} />
      <HistoryPage histories={HISTORIES} />
    </>
  );
}
