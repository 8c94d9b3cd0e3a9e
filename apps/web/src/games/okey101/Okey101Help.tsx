import { t } from "@pegbox/messages/okey101-dialogs";
import { HOW_TO_PLAY, OKEY101_KEYS } from "@pegbox/play/games/okey101/screen";
import type { ReactNode } from "react";
import type { HelpProps } from "../okey/LocalTileGame.tsx";
import { TileHelp } from "../okey/TileHelp.tsx";

export function Okey101Help(props: HelpProps): ReactNode {
  const keys = [...OKEY101_KEYS, ...props.keys];
  return <TileHelp {...props} lessons={HOW_TO_PLAY} keys={keys} tapping={t.tapping()} />;
}
