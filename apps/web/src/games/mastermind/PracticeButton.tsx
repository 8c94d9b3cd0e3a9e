import { t } from "@pegbox/messages/mastermind-grades";
import { practiceFrom } from "@pegbox/play/games/mastermind/history";
import { type ReactNode, useState } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { pagePath } from "../../frame/language.ts";
import { Button } from "../../ui/Button.tsx";
import { runner } from "./jobRunner.ts";

/** Goes back to the row of a saved match that gave away most, or says that there is none. */
export function PracticeButton({ id }: { id: string }): ReactNode {
  const [refusal, setRefusal] = useState<string | null>(null);

  async function practise(): Promise<void> {
    const practice = await practiceFrom(browserStore, runner, id);
    if (practice.ok) location.assign(pagePath(`/mastermind?new&practice=${id}`));
    else setRefusal(practice.error.reason);
  }

  return (
    <>
      <Button onClick={practise}>{t.practise()}</Button>
      {refusal !== null && <p role="alert">{refusal}</p>}
    </>
  );
}
