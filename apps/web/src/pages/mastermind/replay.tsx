import { t } from "@pegbox/messages/web-replay";
import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { ReplayPage } from "../../features/history/ReplayPage.tsx";
import { Title } from "../../frame/Title.tsx";
import { mastermindReplay } from "../../games/mastermind/MastermindReplay.tsx";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.title({ game: gameTitle("mastermind") })} />
      <ReplayPage game={mastermindReplay} />
    </>
  );
}
