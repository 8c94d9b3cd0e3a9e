import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { LocalOkey101 } from "../../games/okey101/LocalOkey101.tsx";

export default function Okey101Page(): ReactNode {
  return (
    <>
      <Title page={gameTitle("okey101")} />
      <LocalOkey101 />
    </>
  );
}
