import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal";
import type { KeyHelp } from "@pegbox/play";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { leave } from "../exit.ts";
import { keyName } from "./KeyLine.tsx";
import { Layout, type LayoutProps } from "./Layout.tsx";
import { type Prose, Reader } from "./Reader.tsx";
import { useShell } from "./shell.ts";
import { tone } from "./theme.ts";

interface Props extends LayoutProps {
  /** Every key, for `?`. By default, the offers. */
  readonly keys?: readonly KeyHelp[];
  /** How to play, which `?` shows below the keys. */
  readonly lessons?: Prose;
  /** Hears when the help or the too-small notice covers the page, and when it goes. */
  readonly onCover?: (covered: boolean) => void;
}

/** A screen on which `?` shows the help and Q quits, unless it has its own use for them. */
export function Page({ keys, lessons, onCover, offers, onKey, ...layout }: Props): ReactElement {
  const [helping, setHelping] = useState(false);
  const covered = useShell().hidden || helping;

  useLayoutEffect(() => {
    if (!covered) return;
    onCover?.(true);
    return () => onCover?.(false);
  }, [covered, onCover]);

  if (helping) {
    const all = [
      ...(keys ?? offers.map(({ key, label }) => ({ keys: keyName(key), does: label }))),
      { keys: t.quitKeys(), does: t.quitDoes() },
    ];
    const widest = Math.max(...all.map((help) => help.keys.length));
    const prose: Prose = (width) => [
      ...all.map((help) => `${tone.accent(help.keys.padStart(widest))}  ${help.does}`),
      ...(lessons === undefined ? [] : ["", ...lessons(width)]),
    ];
    const title = lessons === undefined ? t.keys() : t.keysAndLessons();
    return <Reader title={title} prose={prose} onClose={() => setHelping(false)} />;
  }

  function takeKey(key: string): boolean {
    if (onKey?.(key)) return true;
    if (key.toLowerCase() === "q") void leave(0);
    return false;
  }

  const help = { key: "?", label: common.help(), run: () => setHelping(true) };
  return <Layout {...layout} offers={[...offers, help]} onKey={takeKey} />;
}
