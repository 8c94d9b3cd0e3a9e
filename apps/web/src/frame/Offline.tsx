import { useEffect } from "react";
import { sitePath } from "./sitePath.ts";

/** The first page gets the line to itself for this long. */
const HEAD_START_MS = 1500;

/** Has the site kept for offline play, where the browser allows it. */
export function Offline(): null {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production") return undefined;
    // Without a secure context, or with storage blocked, Pegbox simply needs its server.
    const timer = setTimeout(() => register().catch(() => {}), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}

async function register(): Promise<void> {
  await navigator.serviceWorker.register(sitePath("/sw.js"));
}
