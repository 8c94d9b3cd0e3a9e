import type { Size } from "@pegbox/core/minesweeper";
import { type CSSProperties, type ReactNode, type RefObject, useEffect, useRef } from "react";
import styles from "./Diagram.module.css";

interface RulersProps {
  readonly grid: RefObject<HTMLElement | null>;
  readonly size: Size;
  /** A cell's side in pixels. */
  readonly side: number;
}

/** Numbers the rows and columns, by which reasons name cells, and scrolls with the grid. */
export function Rulers({ grid, size, side }: RulersProps): ReactNode {
  const rows = useRef<HTMLDivElement>(null);
  const columns = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = grid.current;
    function follow(): void {
      rows.current?.scrollTo(0, element?.scrollTop ?? 0);
      columns.current?.scrollTo(element?.scrollLeft ?? 0, 0);
    }
    element?.addEventListener("scroll", follow, { passive: true });
    return () => element?.removeEventListener("scroll", follow);
  }, [grid]);

  const marks = (length: number): ReactNode[] =>
    [...Array(length).keys()].map((at) => <span key={at} data-at={at} />);
  const style = { "--cell": `${side}px` } as CSSProperties;
  return (
    <>
      <div ref={rows} className={styles.rows} style={style} aria-hidden="true">
        {marks(size.height)}
      </div>
      <div ref={columns} className={styles.columns} style={style} aria-hidden="true">
        {marks(size.width)}
      </div>
    </>
  );
}
