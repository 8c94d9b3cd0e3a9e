import { t } from "@pegbox/messages/terminal-history";
import { gameTitle } from "@pegbox/play/catalogue";
import {
  deleteMatch,
  describeDeletion,
  detailsOf,
  formatMoment,
  type Summary,
} from "@pegbox/play/features/history";
import { type ReactElement, useState } from "react";
import type { AppServices } from "../../../frame/app.ts";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

const WIDTH = 66;

interface Props {
  readonly app: AppServices;
  readonly summary: Summary;
  /** The page to go back to. */
  back(deleted: boolean): ReactElement;
}

/** Only Y deletes. It stands apart from the key that leads here, and Enter keeps the game. */
export function Delete({ app, summary, back }: Props): ReactElement {
  const { go, holdKeys } = useShell();
  const [problem, setProblem] = useState("");

  async function remove(): Promise<void> {
    const deleted = await deleteMatch(app.store, summary);
    if (deleted.ok) go(back(true));
    else setProblem(deleted.error.reason);
  }

  const details = [formatMoment(summary.playedAt), ...detailsOf(summary)].join(" · ");
  return (
    <Page
      title={t.deleteTitle()}
      notes={[tone.bad(problem)]}
      offers={[
        { key: "Escape", label: t.keep(), run: () => go(back(false)) },
        { key: "y", label: t.reallyDelete(), run: () => holdKeys(remove()) },
      ]}
      onKey={(key) => {
        const keeps = key === "Enter" || key.toLowerCase() === "n";
        if (keeps) go(back(false));
        return keeps;
      }}
    >
      {() => (
        <Lines
          lines={[
            tone.strong(t.gameAndResult({ game: gameTitle(summary.game), result: summary.result })),
            ...wrap(details, WIDTH).map((line) => tone.quiet(line)),
            "",
            ...wrap(describeDeletion(summary), WIDTH),
          ]}
        />
      )}
    </Page>
  );
}
