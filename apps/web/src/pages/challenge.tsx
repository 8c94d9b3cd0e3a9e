import { t } from "@pegbox/messages/web";
import type { ReactNode } from "react";
import { ChallengePage } from "../features/history/ChallengePage.tsx";
import { Title } from "../frame/Title.tsx";
import { GAMES } from "../games.ts";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.challenge()} />
      <ChallengePage games={GAMES} />
    </>
  );
}
