import { deriveSeed, unwrap } from "@pegbox/core";
import { t } from "@pegbox/messages/minesweeper-drills";
import { t as web } from "@pegbox/messages/minesweeper-practice-web";
import { createLatestJob, type JobState } from "@pegbox/play";
import {
  DRILL_KEYS,
  type DrillJobs,
  type DrillScreen,
  drillTitle,
  openDrills,
  parseDrillKind,
} from "@pegbox/play/games/minesweeper/drills";
import { type ReactNode, useEffect, useState } from "react";
import { browserStore } from "../../../frame/browserStore.ts";
import { CardsPage } from "../../../frame/CardsPage.tsx";
import { Header } from "../../../frame/Header.tsx";
import { Status } from "../../../frame/Status.tsx";
import { workerRunner } from "../../../frame/workers.ts";
import { LinkButton } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { SiteLink } from "../../../ui/SiteLink.tsx";
import { HelpButton } from "../diagram/HelpButton.tsx";
import { Drill } from "./Drill.tsx";

const runner = workerRunner<DrillJobs>(() => new Worker(new URL("./worker.ts", import.meta.url)));

/** Rounds of the drill that the address names. */
export function DrillPage(): ReactNode {
  const [round, setRound] = useState(0);
  const [opening, setOpening] = useState<JobState<DrillScreen> | null>(null);
  useEffect(() => {
    const job = createLatestJob(setOpening);
    job.start(() => open(round));
    return job.clear;
  }, [round]);

  const toList = <LinkButton href="/minesweeper/drills">{t.title()}</LinkButton>;
  if (opening?.state === "failed") {
    return (
      <CardsPage title={t.title()} tools={toList}>
        <Card title={web.noDrill()}>
          <p>{opening.reason}</p>
          <SiteLink href="/minesweeper">{web.playGame()}</SiteLink>
        </Card>
      </CardsPage>
    );
  }
  const screen = opening?.state === "done" ? opening.value : null;
  return (
    <>
      <Header title={screen ? drillTitle(screen.snapshot().kind) : t.title()}>
        <HelpButton keys={DRILL_KEYS} pointer={web.drillPointer()} />
        {toList}
      </Header>
      <main>
        {screen ? (
          <Drill
            screen={screen}
            again={() => void screen.close().then(() => setRound(round + 1))}
          />
        ) : (
          <Status prompt={web.dealing()} remark={null} spoken="" />
        )}
      </main>
    </>
  );
}

async function open(round: number): Promise<DrillScreen> {
  const query = new URLSearchParams(location.search);
  const kind = unwrap(parseDrillKind(query.get("name") ?? "mixed"));
  const chosen = query.get("seed") ?? undefined;
  const seed = chosen !== undefined && round > 0 ? deriveSeed(chosen, "round", round) : chosen;
  return unwrap(await openDrills(browserStore, runner, kind, seed));
}
