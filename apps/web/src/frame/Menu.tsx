"use client";

import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import styles from "./Menu.module.css";

const MENU = "menu";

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

/** The way from any page to any other. The browser opens and closes it. */
export function Menu(): ReactNode {
  return (
    <>
      <Button look="quiet" aria-label="Menu" popoverTarget={MENU}>
        <Icon name="menu" />
      </Button>
      <nav id={MENU} popover="auto" className={styles.menu} aria-label="Pegbox">
        {Object.entries(PLACES).map(([group, places]) => (
          <ul key={group} aria-label={group}>
            {Object.entries(places).map(([href, label]) => (
              <li key={href}>
                <a href={href} onClick={() => document.getElementById(MENU)?.hidePopover()}>
                  {label}
                </a>
              </li>
            ))}
          </ul>
        ))}
      </nav>
    </>
  );
}
