import type { Okey101 } from "@pegbox/core/okey101";
import { t as okey } from "@pegbox/messages/okey-terminal";
import { t } from "@pegbox/messages/okey101-terminal";
import type { KeyHelp } from "@pegbox/play";
import type { Okey101Jobs } from "@pegbox/play/games/okey101";
import {
  actionsOf,
  createOkey101Screen,
  logOf,
  OKEY101_KEYS,
  pressKey,
  tableOptions,
} from "@pegbox/play/games/okey101/screen";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import { type GameProps, TilePage } from "../../okey/screen/TilePage.tsx";
import { SIGNS } from "./melds.ts";
import { lessons, scoresProse } from "./prose.ts";
import { Table } from "./Table.tsx";

const KEYS: readonly KeyHelp[] = [
  ...OKEY101_KEYS,
  { keys: SIGNS.add, does: t.signFits() },
  { keys: SIGNS.swap, does: t.signSwaps() },
  { keys: "Y8*", does: t.signOkey() },
  { keys: okey.click(), does: t.clickDoes() },
];

/** A match being played, wherever it runs. */
export function Game({
  handle,
  runner,
  onBlue,
  ...ways
}: GameProps<Okey101, Okey101Jobs>): ReactElement {
  const [screen] = useState(() => createOkey101Screen(handle, runner));
  const viewModel = useObserved(screen);
  useEffect(() => screen.close, [screen]);
  const { snapshot, doubt, placing, result, news } = viewModel;
  const { rules } = snapshot.view;
  return (
    <TilePage
      {...ways}
      screen={screen}
      viewModel={viewModel}
      title={t.title()}
      facts={(hand) => [t.hand({ hand, hands: rules.hands }), ...tableOptions(rules)]}
      actions={actionsOf(screen, viewModel)}
      asking={doubt !== null || placing !== null}
      footnote={result && news}
      keys={KEYS}
      lessons={lessons}
      log={() => logOf(snapshot, viewModel.log)}
      scores={() => scoresProse(snapshot)}
      onKey={(key) => pressKey(screen, key, onBlue)}
    >
      {(room) => <Table screen={screen} viewModel={viewModel} room={room} />}
    </TilePage>
  );
}
