import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OkeyReplay } from "../../../games/okey/OkeyReplay.tsx";

export const metadata: Metadata = { title: "Okey replay" };

export default function Page(): ReactNode {
  return <OkeyReplay />;
}
