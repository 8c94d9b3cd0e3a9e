import { t } from "@pegbox/messages/okey-lessons";
import { HOW_TO_PLAY, OKEY_KEYS } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import type { HelpProps } from "./LocalTileGame.tsx";
import { TileHelp } from "./TileHelp.tsx";

export function OkeyHelp(props: HelpProps): ReactNode {
  const keys = [...OKEY_KEYS, ...props.keys];
  return <TileHelp {...props} lessons={HOW_TO_PLAY} keys={keys} tapping={t.tapping()} />;
}
