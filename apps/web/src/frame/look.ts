// The settings stand on <html> as data attributes, for style sheets and scripts alike. The store
// answers too late for the first paint, so a copy is kept in localStorage.
const COPY = "pegbox:look";

/** Runs before the first paint, and again when another tab changes a setting. */
export const LOOK_SCRIPT = `{
  const apply = () => {
    try {
      Object.assign(document.documentElement.dataset, JSON.parse(localStorage.getItem("${COPY}")));
    } catch {}
  };
  apply();
  addEventListener("storage", apply);
  addEventListener("pageshow", apply);
}`;

export function applyLook(
  look: Readonly<Record<"theme" | "motion" | "contrast" | "sound" | "language", string>>,
): void {
  Object.assign(document.documentElement.dataset, look);
  try {
    localStorage.setItem(COPY, JSON.stringify(look));
  } catch {
    // With storage blocked, the look lasts as long as the page.
  }
}

export function wantsStillness(): boolean {
  const { motion } = document.documentElement.dataset;
  if (motion === "full" || motion === "reduced") return motion === "reduced";
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function wantsSound(): boolean {
  return document.documentElement.dataset.sound === "on";
}
