import { t } from "@pegbox/messages/web";
import type { ReactNode } from "react";
import { SiteLink } from "../ui/SiteLink.tsx";
import styles from "./Header.module.css";
import { Menu } from "./Menu.tsx";

interface HeaderProps {
  /** The page's heading. Home brings its own. */
  readonly title?: string;
  readonly children?: ReactNode;
}

export function Header({ title, children }: HeaderProps): ReactNode {
  return (
    <header className={styles.header}>
      <SiteLink href="/" className={styles.brand} aria-label={t.home()}>
        <span className={styles.mark} />
        <span className={title === undefined ? undefined : styles.wide}>{t.pegbox()}</span>
      </SiteLink>
      {title !== undefined && <h1>{title}</h1>}
      <div className={styles.tools}>
        {children}
        <Menu />
      </div>
    </header>
  );
}
