import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-history";
import type { Action } from "@pegbox/play";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { copyToClipboard } from "../../../frame/screen/clipboard.ts";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

interface Props {
  readonly title: string;
  readonly headline: string;
  /** A text to pass on, which C copies. */
  readonly shared?: string;
  readonly note?: string;
  /** One more way on. */
  readonly next?: Omit<Action, "run"> & { open(): Promise<ReactElement> };
}

/** How something came out. */
export function Outcome({ title, headline, shared, note = "", next }: Props): ReactElement {
  const { go, menu } = useShell();
  const [copied, setCopied] = useState(false);

  function copy(): void {
    copyToClipboard(shared ?? "");
    setCopied(true);
  }

  const toMenu = (): void => go(menu());
  return (
    <Page
      title={title}
      notes={[copied ? t.copied() : tone.quiet(note)]}
      offers={[
        ...(shared === undefined ? [] : [{ key: "c", label: t.copy(), run: copy }]),
        ...(next ? [{ key: next.key, label: next.label, run: () => go(next.open()) }] : []),
        { key: "Escape", label: common.menu(), run: toMenu },
      ]}
      onKey={(key) => {
        if (key === "Enter") toMenu();
        return key === "Enter";
      }}
    >
      {({ columns, rows }) => (
        <Box flexDirection="column" alignItems="center" rowGap={1}>
          <Lines lines={wrap(headline, columns).map((line) => tone.strong(line))} />
          {shared !== undefined && <Lines lines={fitted(wrap(shared, columns), rows - 3)} />}
        </Box>
      )}
    </Page>
  );
}

function fitted(lines: readonly string[], rows: number): readonly string[] {
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), tone.quiet(t.cutShort())];
}
