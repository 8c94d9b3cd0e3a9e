import { t } from "@pegbox/messages/web-host";
import { LONGEST_NAME, playerName } from "@pegbox/tables/client";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Form, TextLine } from "../../ui/Fields.tsx";
import { credentialStore } from "./credentialStore.ts";

interface NameFormProps {
  readonly label: string;
  /** Resolves to why it could not be done, or to null. */
  onSubmit(name: string): Promise<string | null>;
  readonly children?: ReactNode;
}

/** Asks for a name, starting from the one that was last given. */
export function NameForm({ label, onSubmit, children }: NameFormProps): ReactNode {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  useEffect(() => {
    void playerName.recall(credentialStore).then((last) => setName((typed) => typed || last));
  }, []);

  async function submit(): Promise<void> {
    setBusy(true);
    const refusal = await onSubmit(name);
    setProblem(refusal);
    setBusy(refusal === null);
  }

  return (
    <Form
      problem={null}
      answer={problem}
      onSubmit={() => void submit()}
      buttons={
        <Button look="primary" type="submit" disabled={busy}>
          {label}
        </Button>
      }
    >
      {children}
      <TextLine
        label={t.yourName()}
        value={name}
        longest={LONGEST_NAME}
        autoComplete="nickname"
        onChange={setName}
      />
    </Form>
  );
}
