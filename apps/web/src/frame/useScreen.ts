import { useEffect, useState } from "react";

/** Keeps a screen alive while it is shown. `open` must change only when a new one is wanted. */
export function useScreen<Screen extends { close(): void }>(open: () => Screen): Screen | null {
  const [screen, setScreen] = useState<Screen | null>(null);
  useEffect(() => {
    const opened = open();
    setScreen(opened);
    return opened.close;
  }, [open]);
  return screen;
}
