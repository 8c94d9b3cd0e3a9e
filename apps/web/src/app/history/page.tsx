import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HistoryPage } from "../../features/history/HistoryPage.tsx";

export const metadata: Metadata = { title: "Your games" };

export default function Page(): ReactNode {
  return <HistoryPage />;
}
