import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LocalOkey } from "../../games/okey/LocalOkey.tsx";

export const metadata: Metadata = { title: "Okey" };

export default function OkeyPage(): ReactNode {
  return <LocalOkey />;
}
