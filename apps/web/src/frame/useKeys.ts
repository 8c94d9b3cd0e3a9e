import { useEffect, useEffectEvent } from "react";

/**
 * Gives a game the keys that nothing on the page has a use for. `press` says whether it took one.
 */
export function useKeys(press: (key: string) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open], :popover-open") !== null) return;
    const target = event.target instanceof HTMLElement ? event.target : null;
    if (target?.matches("input, select, textarea")) return;
    const control = target?.closest<HTMLElement>("button, a, summary");
    if (control && (event.key === "Enter" || event.key === " ")) return;
    // A held Enter would run through the end of one game into the next.
    if ((event.repeat && event.key === "Enter") || !press(event.key)) return;
    event.preventDefault();
    // The player is typing at the game now, so the next Enter is the game's too.
    control?.blur();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
