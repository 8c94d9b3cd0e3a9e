import { t } from "@pegbox/messages/web-replay";
import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { ReviewPage } from "../../games/minesweeper/review/ReviewPage.tsx";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.title({ game: gameTitle("minesweeper") })} />
      <ReviewPage />
    </>
  );
}
