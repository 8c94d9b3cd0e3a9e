"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { guardDoublePresses } from "./doublePress.ts";
import styles from "./Menu.module.css";

const PLACES = {
  Play: {
    "/mastermind": "Mastermind",
    "/minesweeper": "Minesweeper",
    "/okey": "Okey",
  },
  "With others": {
    "/tables": "Play online",
    "/challenge": "Challenge a friend",
    "/#dailies": "Dailies",
  },
  Yours: {
    "/history": "Your games",
    "/stats": "Statistics",
    "/settings": "Settings",
  },
} as const;

/** The way from any page to any other. It is a dialog because Safari 16 has no popovers. */
export function Menu(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // Every page has the menu, and so has the guard.
  useEffect(guardDoublePresses, []);
  return (
    <>
      <Button look="quiet" aria-label="Menu" onClick={() => dialog.current?.showModal()}>
        <Icon name="menu" />
      </Button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape */}
      <dialog
        ref={dialog}
        className={styles.menu}
        aria-label="Menu"
        onClick={() => dialog.current?.close()}
      >
        <nav aria-label="Pegbox">
          {Object.entries(PLACES).map(([group, places]) => (
            <ul key={group} aria-label={group}>
              {Object.entries(places).map(([href, label]) => (
                <li key={href}>
                  <a href={href}>{label}</a>
                </li>
              ))}
            </ul>
          ))}
        </nav>
      </dialog>
    </>
  );
}
