import type { MouseEvent } from "react";

/** A clicked button would take the focus, and with it the Enter or Space meant for the game. */
export function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  document.querySelector<HTMLElement>(":is(button, a, summary):focus")?.blur();
}
