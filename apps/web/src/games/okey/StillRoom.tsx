import type { ReactNode } from "react";
import { type RackShapes, rackShape } from "./columns.ts";
import styles from "./Room.module.css";
import still from "./StillRoom.module.css";

interface StillRoomProps {
  readonly shapes: RackShapes;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

/** The table alone, for a replay. */
export function StillRoom({ shapes, className = "", children }: StillRoomProps): ReactNode {
  return (
    <div className={`${styles.room} ${still.still} ${className}`} style={rackShape(shapes)}>
      <div className={styles.table}>{children}</div>
    </div>
  );
}
