import type { Okey } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-terminal";
import {
  actionsOf,
  createOkeyScreen,
  logOf,
  OKEY_KEYS,
  type OkeyJobs,
  pressKey,
  ruleFacts,
} from "@pegbox/play/games/okey";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import { lessons, scoresProse } from "./prose.ts";
import { Table } from "./Table.tsx";
import { type GameProps, TilePage } from "./TilePage.tsx";

/** A match being played, wherever it runs. */
export function Game({ handle, runner, onBlue, ...ways }: GameProps<Okey, OkeyJobs>): ReactElement {
  const [screen] = useState(() => createOkeyScreen(handle, runner));
  const viewModel = useObserved(screen);
  useEffect(() => screen.close, [screen]);
  const { snapshot, winning, doubt, scoreNote } = viewModel;
  return (
    <TilePage
      {...ways}
      screen={screen}
      viewModel={viewModel}
      title={table.okey()}
      facts={(hand) => [table.hand({ hand }), ...ruleFacts(snapshot.view.rules)]}
      actions={actionsOf(screen, viewModel)}
      idleKey={winning === null ? "f" : undefined}
      asking={doubt !== null}
      footnote={scoreNote}
      keys={[...OKEY_KEYS, { keys: t.click(), does: t.clickDoes() }]}
      lessons={lessons}
      log={() => logOf(snapshot, viewModel.log)}
      scores={() => scoresProse(viewModel)}
      onKey={(key) => pressKey(screen, key, onBlue)}
    >
      {(room) => <Table screen={screen} viewModel={viewModel} room={room} />}
    </TilePage>
  );
}
