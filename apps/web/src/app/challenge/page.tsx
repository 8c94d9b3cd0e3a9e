import { t } from "@pegbox/messages/web";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChallengePage } from "../../features/history/ChallengePage.tsx";
import { GAMES } from "../clientGames.ts";

export const metadata: Metadata = { title: t.challenge() };

export default function Page(): ReactNode {
  return <ChallengePage games={GAMES} />;
}
