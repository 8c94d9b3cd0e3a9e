import type { GameTypes, Result } from "@pegbox/core";
import { t } from "@pegbox/messages/web-challenge";
import { challengeUrl, formatChallenge, noteOwnLink } from "@pegbox/play/features/challenges";
import { type ReactNode, useState } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import type { LinkFormProps } from "../../frame/contests.ts";
import { siteAddress } from "../../frame/sitePath.ts";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Fields.tsx";
import { Share } from "../../ui/Share.tsx";

/** A game's fields for a challenge, and under them its link. */
export function LinkForm<T extends GameTypes, Contest>(
  props: LinkFormProps<T, Contest>,
): ReactNode {
  const { codec, choice, problem, make, children } = props;
  const [made, setMade] = useState<{ choice: unknown; link: Result<string> | null } | null>(null);
  const link = made !== null && made.choice === choice ? made.link : undefined;

  async function submit(): Promise<void> {
    if (link === null) return;
    setMade({ choice, link: null });
    const contest = await make();
    const fragment = contest.ok ? formatChallenge(codec, contest.value) : contest;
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
          <Share label={t.link()} text={siteAddress(challengeUrl("", link.value))} />
        </div>
      )}
    </>
  );
}

/** On a phone the link comes below the fold. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
