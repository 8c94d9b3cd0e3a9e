import { useEffectEvent, useLayoutEffect } from "react";

type Press = (key: string) => boolean;

/** The latest to be shown comes first, so a game's question is answered before the page hears. */
const takers: Press[] = [];

/**
 * Gives a game the keys that nothing on the page has a use for. `press` says whether it took one.
 */
export function useKeys(press: Press): void {
  const take = useEffectEvent(press);
  // As soon as a game can be seen, it must not miss a key.
  useLayoutEffect(() => {
    const taker: Press = (key) => take(key);
    takers.unshift(taker);
    window.addEventListener("keydown", onKeyDown);
    return () => void takers.splice(takers.indexOf(taker), 1);
  }, []);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]") !== null) return;
  const target = event.target instanceof HTMLElement ? event.target : null;
  if (target?.matches("input, select, textarea")) return;
  const control = target?.closest<HTMLElement>("button, a, summary");
  if (control && (event.key === "Enter" || event.key === " ")) return;
  if (!takers.some((take) => take(event.key))) return;
  event.preventDefault();
  // The player is typing at the game now, so the next Enter is the game's too.
  control?.blur();
}
