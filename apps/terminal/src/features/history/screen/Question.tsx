import type { Result } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-history";
import { type ReactElement, useState } from "react";
import { fail } from "../../../frame/exit.ts";
import { Layout } from "../../../frame/screen/Layout.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { padEnd, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { typeInto } from "../../../frame/screen/typing.ts";

const WIDTH = 68;
const LONGEST_ANSWER = 4000;

interface Props {
  readonly title: string;
  readonly question: string;
  readonly initial?: string;
  /** What Enter does, in a word. */
  readonly verb: string;
  /** The next page, or a refusal that leaves the text to be mended. */
  submit(text: string): Promise<Result<ReactElement>>;
  back(): ReactElement;
}

/** Asks for one line of text. */
export function Question({
  title,
  question,
  initial = "",
  verb,
  submit,
  back,
}: Props): ReactElement {
  const { go, holdKeys } = useShell();
  const [text, setText] = useState(initial);
  const [refusal, setRefusal] = useState("");
  const [busy, setBusy] = useState(false);

  async function send(): Promise<void> {
    setBusy(true);
    const next = await submit(text.trim());
    setBusy(false);
    if (next.ok) go(next.value);
    else setRefusal(next.error.reason);
  }

  function onKey(key: string): boolean {
    const typed = busy ? null : typeInto(text, key, LONGEST_ANSWER);
    if (typed !== null) setText(typed);
    if (typed !== null) setRefusal("");
    return true;
  }

  const shown = text.length < WIDTH - 2 ? text : `…${text.slice(4 - WIDTH)}`;
  const rim = (left: string, right: string): string => tone.quiet(left + "─".repeat(WIDTH) + right);
  const offers = [
    { key: "Enter", label: verb, run: () => holdKeys(send().catch(fail)) },
    { key: "Ctrl+u", label: t.clear() },
    { key: "Escape", label: common.back(), run: () => go(back()) },
  ];
  return (
    <Layout
      title={title}
      notes={[busy ? t.working() : tone.bad(refusal)]}
      offers={busy ? [] : offers}
      onKey={onKey}
    >
      {() => (
        <Lines
          lines={[
            ...wrap(question, WIDTH).map((line) => ` ${line}`),
            rim("╭", "╮"),
            tone.quiet("│") + padEnd(` ${shown}${tone.chosen(" ")}`, WIDTH) + tone.quiet("│"),
            rim("╰", "╯"),
          ]}
        />
      )}
    </Layout>
  );
}
