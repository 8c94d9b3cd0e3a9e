import { t as common } from "@pegbox/messages/common";
import { type ReactNode, Suspense, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Header } from "./Header.tsx";
import styles from "./LocalPage.module.css";
import { useKeys } from "./useKeys.ts";

interface LocalPageProps {
  readonly title: string;
  /** The game's own buttons for the header. */
  readonly tools?: ReactNode;
  /** The dialogs may be lazy components, which keeps them out of the page's first load. */
  newGame(close: () => void): ReactNode;
  help(close: () => void): ReactNode;
  /** Goes over a daily or a challenge. */
  readonly ribbon?: ReactNode;
  readonly children: ReactNode;
}

/** What surrounds every game played on this device: the header, two dialogs and their keys. */
export function LocalPage(props: LocalPageProps): ReactNode {
  const { title, tools, newGame, help, ribbon, children } = props;
  const [dialog, setDialog] = useState<"new" | "help" | null>(null);
  const close = (): void => setDialog(null);

  useKeys((key) => {
    const asked = key === "?" ? "help" : key.toLowerCase() === "n" ? "new" : null;
    if (asked !== null) setDialog(asked);
    return asked !== null;
  });

  return (
    <>
      <Header title={title}>
        {tools}
        <Button look="quiet" aria-label={common.howToPlay()} onClick={() => setDialog("help")}>
          {common.help()}
        </Button>
        <Button onClick={() => setDialog("new")}>{common.newGame()}</Button>
      </Header>
      <main className={ribbon ? styles.ribboned : undefined}>
        {ribbon && (
          <div className={styles.ribbon}>
            <Suspense>{ribbon}</Suspense>
          </div>
        )}
        {children}
      </main>
      <Suspense>
        {dialog === "new" && newGame(close)}
        {dialog === "help" && help(close)}
      </Suspense>
    </>
  );
}
