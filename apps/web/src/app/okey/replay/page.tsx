import { t } from "@pegbox/messages/web-replay";
import { gameTitle } from "@pegbox/play/catalogue";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReplayPage } from "../../../features/history/ReplayPage.tsx";
import { okeyReplay } from "../../../games/okey/OkeyReplay.tsx";

export const metadata: Metadata = { title: t.title({ game: gameTitle("okey") }) };

export default function Page(): ReactNode {
  return <ReplayPage game={okeyReplay} />;
}
