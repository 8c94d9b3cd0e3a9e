import { t } from "@pegbox/messages/okey101-dialogs";
import { checkChoice, type MatchChoice } from "@pegbox/play/games/okey101";
import { matchFields } from "@pegbox/play/games/okey101/options";
import type { ReactNode } from "react";
import type { NewMatchProps } from "../okey/LocalTileGame.tsx";
import { SeatsDialog } from "../okey/SeatsDialog.tsx";

export function NewGameDialog(props: NewMatchProps<MatchChoice>): ReactNode {
  return <SeatsDialog {...props} matchFields={matchFields} check={checkChoice} learn={t.learn()} />;
}
