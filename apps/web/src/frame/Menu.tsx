import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/web";
import { FAMILIES, gameTitle } from "@pegbox/play/catalogue";
import { type ReactNode, useRef } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { SiteLink } from "../ui/SiteLink.tsx";
import styles from "./Menu.module.css";

const GROUPS: readonly { label: string; links: Readonly<Record<string, string>> }[] = [
  {
    label: t.play(),
    links: Object.fromEntries(FAMILIES.map((family) => [`/${family}`, gameTitle(family)])),
  },
  {
    label: t.withOthers(),
    links: {
      "/tables": t.playOnline(),
      "/challenge": t.challengeFriend(),
      "/#dailies": t.dailies(),
    },
  },
  {
    label: t.yours(),
    links: { "/history": t.yourGames(), "/stats": t.statistics(), "/settings": t.settings() },
  },
];

/** The way from any page to any other. It is a dialog because Safari 16 has no popovers. */
export function Menu(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button look="quiet" aria-label={common.menu()} onClick={() => dialog.current?.showModal()}>
        <Icon name="menu" />
      </Button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape */}
      <dialog
        ref={dialog}
        className={styles.menu}
        aria-label={common.menu()}
        onClick={() => dialog.current?.close()}
      >
        <nav aria-label={t.pegbox()}>
          {GROUPS.map(({ label: group, links }) => (
            <ul key={group} aria-label={group}>
              {Object.entries(links).map(([href, label]) => (
                <li key={href}>
                  <SiteLink href={href}>{label}</SiteLink>
                </li>
              ))}
            </ul>
          ))}
        </nav>
      </dialog>
    </>
  );
}
