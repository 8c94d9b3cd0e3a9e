import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { LocalOkey } from "../../games/okey/LocalOkey.tsx";

export default function OkeyPage(): ReactNode {
  return (
    <>
      <Title page={gameTitle("okey")} />
      <LocalOkey />
    </>
  );
}
