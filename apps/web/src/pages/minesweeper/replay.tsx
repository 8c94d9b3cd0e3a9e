import { t } from "@pegbox/messages/web-replay";
import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { ReplayPage } from "../../features/history/ReplayPage.tsx";
import { Title } from "../../frame/Title.tsx";
import { minesweeperReplay } from "../../games/minesweeper/MinesweeperReplay.tsx";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.title({ game: gameTitle("minesweeper") })} />
      <ReplayPage game={minesweeperReplay} />
    </>
  );
}
