import { t } from "@pegbox/messages/web";
import type { ReactNode } from "react";
import { SettingsPage } from "../../features/settings/SettingsPage.tsx";
import { Title } from "../../frame/Title.tsx";
import { GAMES } from "../../games.ts";
import { startTransferWorker } from "./startTransferWorker.ts";

export default function Page(): ReactNode {
  return (
    <>
      <Title page={t.settings()} />
      <SettingsPage games={GAMES} startTransferWorker={startTransferWorker} />
    </>
  );
}
