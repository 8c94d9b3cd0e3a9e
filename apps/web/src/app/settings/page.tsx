import { t } from "@pegbox/messages/web";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SettingsPage } from "../../features/settings/SettingsPage.tsx";

export const metadata: Metadata = { title: t.settings() };

export default function Page(): ReactNode {
  return <SettingsPage />;
}
