import type { KeyHelp } from "@pegbox/play";
import { type ReactElement, useState } from "react";
import { leave } from "../exit.ts";
import { keyName } from "./KeyLine.tsx";
import { Layout, type LayoutProps } from "./Layout.tsx";
import { type Prose, Reader } from "./Reader.tsx";
import { tone } from "./theme.ts";

interface Props extends LayoutProps {
  /** Every key, for `?`. By default, the offers. */
  readonly keys?: readonly KeyHelp[];
  /** How to play, which `?` shows below the keys. */
  readonly lessons?: Prose;
  /** Hears when the help covers the page, and when it goes. */
  readonly onHelp?: (open: boolean) => void;
}

/** A screen on which `?` shows the help and Q quits, unless it has its own use for them. */
export function Page({ keys, lessons, onHelp, offers, onKey, ...layout }: Props): ReactElement {
  const [helping, keepHelping] = useState(false);

  function setHelping(open: boolean): void {
    onHelp?.(open);
    keepHelping(open);
  }

  if (helping) {
    const all = [
      ...(keys ?? offers.map(({ key, label }) => ({ keys: keyName(key), does: label }))),
      { keys: "Q or Ctrl-C", does: "Quit; a game is saved after every move" },
    ];
    const widest = Math.max(...all.map((help) => help.keys.length));
    const prose: Prose = (width) => [
      ...all.map((help) => `${tone.accent(help.keys.padStart(widest))}  ${help.does}`),
      ...(lessons === undefined ? [] : ["", ...lessons(width)]),
    ];
    const title = lessons === undefined ? "Keys" : "Keys, and how to play";
    return <Reader title={title} prose={prose} onClose={() => setHelping(false)} />;
  }

  function takeKey(key: string): boolean {
    if (onKey?.(key)) return true;
    if (key.toLowerCase() === "q") void leave(0);
    return false;
  }

  const help = { key: "?", label: "Help", run: () => setHelping(true) };
  return <Layout {...layout} offers={[...offers, help]} onKey={takeKey} />;
}
