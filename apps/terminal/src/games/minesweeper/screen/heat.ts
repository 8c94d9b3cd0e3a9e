import type { Tint } from "../../../frame/screen/theme.ts";

/** Each shade with the highest chance of a mine that it stands for. They are finest where guesses are chosen. */
const HEAT: readonly (readonly [upTo: number, shade: Tint])[] = [
  [0, [84, "green"]],
  [0.05, [157, "cyan"]],
  [0.1, [193, "cyan"]],
  [0.15, [230, "blueBright"]],
  [0.2, [229, "blueBright"]],
  [0.25, [227, "yellow"]],
  [0.3, [221, "yellow"]],
  [0.4, [215, "magenta"]],
  [0.5, [209, "magenta"]],
  [0.7, [210, "red"]],
  [1 - Number.EPSILON, [204, "red"]],
  [1, [203, "red"]],
];

export function shadeOf(chance: number): Tint {
  return HEAT.find(([upTo]) => chance <= upTo)?.[1] ?? [203, "red"];
}
