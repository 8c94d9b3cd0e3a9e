import type { Finding } from "./findings.ts";
import type { Schedule } from "./schedule.ts";

/** A finding on the timeline. Places run from 0 to 1, and only a pause has a length. */
export interface Mark {
  readonly kind: Finding["kind"];
  readonly from: number;
  readonly to: number;
}

const LAYERS: readonly Finding["kind"][] = ["pause", "guess", "flag", "needless"];

export function placeOf({ duration }: Schedule, time: number): number {
  return duration === 0 ? 0 : time / duration;
}

/** In the order to draw them in, so that a mistake is never hidden. */
export function marksOf(schedule: Schedule, findings: readonly Finding[]): Mark[] {
  const placeAt = (step: number): number => placeOf(schedule, schedule.timeOf(step));
  return LAYERS.flatMap((layer) => findings.filter(({ kind }) => kind === layer)).map(
    ({ kind, step }) => ({
      kind,
      from: placeAt(kind === "pause" ? step : step + 1),
      to: placeAt(step + 1),
    }),
  );
}
