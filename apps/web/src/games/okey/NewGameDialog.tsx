import { t } from "@pegbox/messages/okey-form";
import type { Field } from "@pegbox/play/frame/options";
import { checkChoice, type MatchChoice } from "@pegbox/play/games/okey";
import { matchFields } from "@pegbox/play/games/okey/options";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { FieldsDialog, type NewGameProps } from "../../ui/FieldsDialog.tsx";

interface NewGameDialogProps extends NewGameProps<MatchChoice> {
  onLearn(): void;
}

export function NewGameDialog({ onLearn, ...props }: NewGameDialogProps): ReactNode {
  // Four notes would crowd the dialog, so only the seat that was changed last has its own.
  const [noted, setNoted] = useState<string | undefined>("seat2");
  const fieldsOf = (choice: MatchChoice): Field<MatchChoice>[] =>
    matchFields(choice, "long").map((field) =>
      isSeat(field) && field.name !== noted
        ? { ...field, options: field.options.map(({ about: _, ...option }) => option) }
        : field,
    );
  return (
    <FieldsDialog
      {...props}
      fieldsOf={fieldsOf}
      check={checkChoice}
      onChange={(field) => isSeat(field) && setNoted(field.name)}
    >
      <Button onClick={onLearn}>{t.learn()}</Button>
    </FieldsDialog>
  );
}

function isSeat({ name }: Field<MatchChoice>): boolean {
  return name?.startsWith("seat") === true;
}
