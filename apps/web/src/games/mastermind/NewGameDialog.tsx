import { checkChoice, type MatchChoice } from "@pegbox/play/games/mastermind";
import { matchFields } from "@pegbox/play/games/mastermind/options";
import type { ReactNode } from "react";
import { FieldsDialog, type NewGameProps } from "../../ui/FieldsDialog.tsx";

export function NewGameDialog(props: NewGameProps<MatchChoice>): ReactNode {
  return (
    <FieldsDialog
      {...props}
      fieldsOf={(choice) => matchFields(choice, "long")}
      check={checkChoice}
    />
  );
}
