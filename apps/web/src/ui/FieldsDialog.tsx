import type { Result } from "@pegbox/core";
import { t } from "@pegbox/messages/common";
import type { Field } from "@pegbox/play/frame/options";
import { type ReactNode, useState } from "react";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { Form, Problem } from "./Fields.tsx";
import { Fieldset } from "./Fieldset.tsx";

/** What a game's own dialog is given. */
export interface NewGameProps<Value> {
  readonly initial: Value;
  onStart(value: Value): void;
  onClose(): void;
}

interface FieldsDialogProps<Value> extends NewGameProps<Value> {
  fieldsOf(value: Value): readonly Field<Value>[];
  /** Why a game cannot start with this value, if it cannot. */
  check(value: Value): Result<unknown>;
  /** On the button that starts the game. */
  readonly verb?: string | undefined;
  /** Why the last try to start failed. It may not have used the fields, so it shows beside their fault. */
  readonly answer?: string | null;
  onChange?(field: Field<Value>): void;
  /** Other ways to start. */
  readonly children?: ReactNode;
}

/** The options for a new game. */
export function FieldsDialog<Value>(props: FieldsDialogProps<Value>): ReactNode {
  const [value, setValue] = useState(props.initial);
  const checked = props.check(value);
  return (
    <Dialog title={t.newGame()} onClose={props.onClose}>
      <Form
        problem={checked.ok ? null : checked.error.reason}
        onSubmit={() => props.onStart(value)}
        buttons={
          <>
            <Problem text={props.answer ?? null} />
            <Button look="primary" type="submit">
              {props.verb ?? t.start()}
            </Button>
            {props.children}
          </>
        }
      >
        <Fieldset
          fields={props.fieldsOf(value)}
          onChange={(changed, field) => {
            setValue(changed);
            props.onChange?.(field);
          }}
        />
      </Form>
    </Dialog>
  );
}
