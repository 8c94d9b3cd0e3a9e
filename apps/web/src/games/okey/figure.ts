/** A score, with a true minus sign. */
export function figure(score: number): string {
  return String(score).replace("-", "−");
}
