import type { TableMeld } from "@pegbox/core/okey101";
import { t } from "@pegbox/messages/okey101-web";
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { fitMelds } from "./fitMelds.ts";
import styles from "./Mat.module.css";

interface MatProps<Meld> {
  readonly melds: readonly Meld[];
  drawMeld(meld: Meld): ReactNode;
  ownerName(seat: number): string;
  /** Lies under the melds, and fills the mat. */
  readonly children?: ReactNode;
}

/** The melds on the table, oldest first, as large as they can be with all of them in sight. */
export function Mat<Meld extends TableMeld>(props: MatProps<Meld>): ReactNode {
  const { melds, drawMeld, ownerName, children } = props;
  const list = useRef<HTMLUListElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry && setBox(entry.contentRect));
    if (list.current !== null) watcher.observe(list.current);
    return () => watcher.disconnect();
  }, []);

  const lengths = melds.map(({ tiles }) => tiles.length);
  const { tile, named } = fitMelds(lengths, box.width, box.height);
  return (
    <div className={styles.mat}>
      {children}
      <ul
        ref={list}
        className={styles.melds}
        aria-label={t.melds()}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
        tabIndex={0}
        style={{ "--tile": `${tile}px` } as CSSProperties}
      >
        {[...melds.entries()].map(([index, meld]) => (
          <li key={index} data-meld={index}>
            {named && (
              <bdi aria-hidden="true">
                {meld.owner !== melds[index - 1]?.owner && ownerName(meld.owner)}
              </bdi>
            )}
            {drawMeld(meld)}
          </li>
        ))}
      </ul>
    </div>
  );
}
