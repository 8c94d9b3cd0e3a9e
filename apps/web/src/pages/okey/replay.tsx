import { t } from "@pegbox/messages/web-replay";
import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { ReplayPage } from "../../features/history/ReplayPage.tsx";
import { Title } from "../../frame/Title.tsx";
import { okeyReplay } from "../../games/okey/OkeyReplay.tsx";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.title({ game: gameTitle("okey") })} />
      <ReplayPage game={okeyReplay} />
    </>
  );
}
