import { t } from "@pegbox/messages/web-replay";
import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { ReplayPage } from "../../features/history/ReplayPage.tsx";
import { Title } from "../../frame/Title.tsx";
import { okey101Replay } from "../../games/okey101/Okey101Replay.tsx";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.title({ game: gameTitle("okey101") })} />
      <ReplayPage game={okey101Replay} />
    </>
  );
}
