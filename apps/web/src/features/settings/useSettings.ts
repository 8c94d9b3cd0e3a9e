import {
  changeSettings,
  type Settings,
  settings,
  settingsNotSaved,
} from "@pegbox/play/features/settings";
import { useCallback, useEffect, useRef, useState } from "react";
import { browserStore, inOneStep } from "../../frame/browserStore.ts";
import { applyLook } from "../../frame/look.ts";

const CHANNEL = "pegbox:settings";

interface LiveSettings {
  /** Null until they have been read. */
  readonly chosen: Settings | null;
  /** Why the last change will not outlast the page. */
  readonly problem: string | null;
  change(changes: Partial<Settings>): Promise<void>;
  /** Has every tab read them again. */
  announce(): void;
}

/** The stored settings, which follow what any tab does to them. */
export function useSettings(): LiveSettings {
  const [chosen, setChosen] = useState<Settings | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const changesMade = useRef(0);
  const show = useCallback((next: Settings): void => {
    const { theme, motion, highContrast, sound, language } = next;
    applyLook({
      theme,
      motion,
      contrast: highContrast ? "high" : "usual",
      sound: sound ? "on" : "off",
      language,
    });
    setChosen(next);
  }, []);

  useEffect(() => {
    async function read(): Promise<void> {
      const before = changesMade.current;
      const stored = await settings.recall(browserStore);
      // A change made meanwhile is newer, and is announced in its turn.
      if (changesMade.current === before) show(stored);
    }
    void read();
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = read;
    return () => channel.close();
  }, [show]);

  async function change(changes: Partial<Settings>): Promise<void> {
    changesMade.current++;
    if (chosen !== null) show({ ...chosen, ...changes });
    // In one step, so that leaving the page at once does not cut it short.
    const saved = await inOneStep((store) => changeSettings(store, changes)).catch(
      settingsNotSaved,
    );
    setProblem(saved.ok ? null : saved.error.reason);
    if (saved.ok) announce();
  }

  return { chosen, problem, change, announce };
}

/** A channel does not hear itself, so a second one reaches this tab too. */
function announce(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}
