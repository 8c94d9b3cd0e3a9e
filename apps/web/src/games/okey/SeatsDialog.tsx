import type { Result } from "@pegbox/core";
import type { Field } from "@pegbox/play/frame/options";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { FieldsDialog } from "../../ui/FieldsDialog.tsx";
import type { NewMatchProps } from "./LocalTileGame.tsx";

interface SeatsDialogProps<Choice> extends NewMatchProps<Choice> {
  matchFields(choice: Choice, style: "long"): Field<Choice>[];
  check(choice: Choice): Result<unknown>;
  /** On the button that starts the guided hand. */
  readonly learn: string;
}

/** A new match: who sits in each seat, and the rules. */
export function SeatsDialog<Choice>(props: SeatsDialogProps<Choice>): ReactNode {
  // Four notes would crowd the dialog, so only the seat that was changed last has its own.
  const [noted, setNoted] = useState<string | undefined>("seat2");
  const fieldsOf = (choice: Choice): Field<Choice>[] =>
    props
      .matchFields(choice, "long")
      .map((field) =>
        isSeat(field) && field.name !== noted
          ? { ...field, options: field.options.map(({ about: _, ...option }) => option) }
          : field,
      );
  return (
    <FieldsDialog
      {...props}
      fieldsOf={fieldsOf}
      onChange={(field) => isSeat(field) && setNoted(field.name)}
    >
      <Button onClick={props.onLearn}>{props.learn}</Button>
    </FieldsDialog>
  );
}

function isSeat({ name }: Field<unknown>): boolean {
  return name?.startsWith("seat") === true;
}
