import { t } from "@pegbox/messages/okey-form";
import { checkChoice, type MatchChoice } from "@pegbox/play/games/okey";
import { matchFields } from "@pegbox/play/games/okey/options";
import type { ReactNode } from "react";
import type { NewMatchProps } from "./LocalTileGame.tsx";
import { SeatsDialog } from "./SeatsDialog.tsx";

export function NewGameDialog(props: NewMatchProps<MatchChoice>): ReactNode {
  return <SeatsDialog {...props} matchFields={matchFields} check={checkChoice} learn={t.learn()} />;
}
