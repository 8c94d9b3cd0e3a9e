import { t as common } from "@pegbox/messages/common";
import { t as games } from "@pegbox/messages/games";
import { t } from "@pegbox/messages/minesweeper-screen";
import { type ReactElement, useEffect } from "react";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";

interface Props {
  /** The page that follows the search, however it ends. */
  readonly next: Promise<ReactElement>;
  readonly cancel: () => void;
}

/** Shown while the search for a no-guess board goes on. */
export function Waiting({ next, cancel }: Props): ReactElement {
  const { go } = useShell();
  useEffect(() => {
    const leave = (): void => go(next);
    void next.then(leave, leave);
  }, [next, go]);
  return (
    <Page
      title={games.minesweeper()}
      offers={[{ key: "Escape", label: common.cancel(), run: cancel }]}
    >
      {() => <Lines lines={[t.findingBoard()]} />}
    </Page>
  );
}
