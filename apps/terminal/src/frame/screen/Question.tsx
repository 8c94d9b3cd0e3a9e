import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Result } from "@pegbox/core";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/form";
import { type ReactElement, useRef, useState } from "react";
import { fail } from "../exit.ts";
import { Layout } from "./Layout.tsx";
import { Lines } from "./Lines.tsx";
import { useShell } from "./shell.ts";
import { padEnd, wrap } from "./text.ts";
import { tone } from "./theme.ts";
import { typeInto } from "./typing.ts";

const WIDTH = 68;
const LONGEST_ANSWER = 4000;
/** The keys of a paste come closer together than this. */
const PASTE_MS = 40;

interface Props {
  readonly title: string;
  readonly question: string;
  readonly initial?: string;
  /** What Enter does, in a word. */
  readonly verb: string;
  /** The next page, or a refusal that leaves the text to be mended. */
  submit(text: string): Promise<Result<ReactElement>>;
  back(): ReactElement;
  /** Whether this may be the start of a pasted text of several lines, which Enter must not cut short. */
  readonly mayGoOn?: (text: string) => boolean;
}

/** Asks for one line of text, or for a paste. */
export function Question({
  title,
  question,
  initial = "",
  verb,
  submit,
  back,
  mayGoOn,
}: Props): ReactElement {
  const { go, holdKeys } = useShell();
  const [text, setText] = useState(initial);
  const [refusal, setRefusal] = useState("");
  const [busy, setBusy] = useState(false);
  /** An Enter that is waiting to see whether more keys follow it. */
  const lineEnd = useRef<object>(null);

  async function send(): Promise<void> {
    setBusy(true);
    const next = await submit(text.trim());
    setBusy(false);
    if (next.ok) go(next.value);
    else setRefusal(next.error.reason);
  }

  async function enter(): Promise<void> {
    if (mayGoOn?.(text.trim())) {
      const mine = {};
      lineEnd.current = mine;
      // On a busy machine the wait may be over before a key that has come gets its turn.
      await sleep(PASTE_MS).then(nextTurn).then(nextTurn);
      if (lineEnd.current !== mine) return;
      lineEnd.current = null;
    }
    holdKeys(send().catch(fail));
  }

  function onKey(key: string): boolean {
    const typed = busy ? null : typeInto(lineEnd.current ? `${text}\n` : text, key, LONGEST_ANSWER);
    lineEnd.current = null;
    if (typed !== null) setText(typed);
    if (typed !== null) setRefusal("");
    return true;
  }

  const line = text.replaceAll("\n", "↵");
  const shown = line.length < WIDTH - 2 ? line : `…${line.slice(4 - WIDTH)}`;
  const rim = (left: string, right: string): string => tone.quiet(left + "─".repeat(WIDTH) + right);
  const offers = [
    { key: "Enter", label: verb, run: () => void enter() },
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
