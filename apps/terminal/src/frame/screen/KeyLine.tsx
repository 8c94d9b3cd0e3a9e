import type { Action } from "@pegbox/play";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Clickable } from "./Clickable.tsx";
import { useShell } from "./shell.ts";
import { widthOf } from "./text.ts";
import { tone } from "./theme.ts";

/** A key that matters now. One without `run` is handled by the page's own `onKey`. */
export interface Offer extends Omit<Action, "run">, Partial<Pick<Action, "run">> {
  /** Both halves of a double click count. */
  readonly repeats?: boolean;
}

const GAP = 2;
const SHORT_NAMES: Readonly<Record<string, string>> = {
  Escape: "Esc",
  " ": "Space",
  ArrowRight: "→",
};

export function keyName(key: string): string {
  return SHORT_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

function paint({ key, label, on }: Offer): string {
  return `${tone.accent(keyName(key))} ${on ? tone.chosen(label) : label}`;
}

/** The first offers that fit, and always the last. */
export function KeyLine({
  offers,
  width,
}: {
  offers: readonly Offer[];
  width: number;
}): ReactElement {
  const { press } = useShell();
  const shown = [...offers];
  while (shown.length > 1 && widthOf(shown.map(paint).join(" ".repeat(GAP))) > width) {
    shown.splice(-2, 1);
  }
  return (
    <Box columnGap={GAP} flexShrink={0}>
      {shown.map((offer) => (
        <Clickable key={offer.key} repeats={offer.repeats} onClick={() => press(offer.key)}>
          <Text>{paint(offer)}</Text>
        </Clickable>
      ))}
    </Box>
  );
}
