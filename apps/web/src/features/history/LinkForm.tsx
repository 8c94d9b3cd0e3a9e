import type { Result } from "@pegbox/core";
import { t } from "@pegbox/messages/web-challenge";
import { challengeUrl, noteOwnLink } from "@pegbox/play/features/challenges";
import { type ReactNode, useState } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Fields.tsx";
import { Share } from "../../ui/Share.tsx";

interface LinkFormProps {
  /** What the fields hold. When it changes, the link that was made goes. */
  readonly choice: unknown;
  readonly problem: string | null;
  /** The part of the link after its `#`. */
  make(): Promise<Result<string>>;
  readonly children: ReactNode;
}

/** A game's fields for a challenge, and under them its link. */
export function LinkForm({ choice, problem, make, children }: LinkFormProps): ReactNode {
  const [made, setMade] = useState<{ choice: unknown; link: Result<string> | null } | null>(null);
  const link = made !== null && made.choice === choice ? made.link : undefined;

  async function submit(): Promise<void> {
    if (link === null) return;
    setMade({ choice, link: null });
    const fragment = await make();
    if (fragment.ok) await noteOwnLink(browserStore, fragment.value);
    setMade({ choice, link: fragment });
  }

  return (
    <>
      <Form
        problem={problem}
        answer={link?.ok === false ? link.error.reason : null}
        onSubmit={submit}
        buttons={
          <Button look="primary" type="submit">
            {link === null ? t.making() : t.make()}
          </Button>
        }
      >
        {children}
      </Form>
      <p className="visually-hidden" role="status">
        {link?.ok && t.ready()}
      </p>
      {link?.ok && (
        <div ref={bringIntoView}>
          <Share label={t.link()} text={challengeUrl(location.origin, link.value)} />
        </div>
      )}
    </>
  );
}

/** On a phone the link comes below the fold. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
