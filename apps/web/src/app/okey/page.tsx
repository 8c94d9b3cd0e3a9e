import { gameTitle } from "@pegbox/play/catalogue";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LocalOkey } from "../../games/okey/LocalOkey.tsx";

export const metadata: Metadata = { title: gameTitle("okey") };

export default function OkeyPage(): ReactNode {
  return <LocalOkey />;
}
