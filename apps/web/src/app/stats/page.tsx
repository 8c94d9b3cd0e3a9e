import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StatisticsPage } from "../../features/history/StatisticsPage.tsx";

export const metadata: Metadata = { title: "Statistics" };

export default function Page(): ReactNode {
  return <StatisticsPage />;
}
