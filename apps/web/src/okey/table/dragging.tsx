import type { Tile as TileCode } from "@pegbox/core/okey";
import type { OkeyScreen, Picture } from "@pegbox/play/okey";
import {
  createContext,
  type ReactNode,
  type PointerEvent as ReactPointerEvent,
  useContext,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { Tile } from "../Tile.tsx";
import styles from "./Rack.module.css";

// Dragging is only a shortcut for taps and keys, so it needs none of a drag library's keyboard and
// speech, which would take the page over its weight.

export interface TableProps {
  readonly screen: OkeyScreen;
  readonly picture: Picture;
}

/** A slot of the rack, or a place on the felt. An element takes drops by naming one in `data-drop`. */
type Spot = number | "stock" | "offer" | "pile" | "middle";

interface Carried {
  readonly from: Spot;
  /** Null for the stock's, which is face down. */
  readonly tile: TileCode | null;
}

interface Dragging {
  /** Where the tile in the air came from, and what it is over. */
  readonly from: Spot | null;
  readonly over: Spot | null;
  grip(event: ReactPointerEvent, carried: Carried): void;
}

/** A shorter movement, in pixels, is a tap. */
const LEAST_DRAG = 6;

const DraggingContext = createContext<Dragging>({ from: null, over: null, grip() {} });

export function useDragging(): Dragging {
  return useContext(DraggingContext);
}

interface TileDraggingProps extends TableProps {
  /** Told before a drop takes effect. */
  onDrop(): void;
  readonly children: ReactNode;
}

export function TileDragging({ screen, picture, onDrop, children }: TileDraggingProps): ReactNode {
  const gripped = useRef<(Carried & { x: number; y: number; flying: boolean }) | null>(null);
  const ghost = useRef<HTMLDivElement>(null);
  const [carried, setCarried] = useState<Carried | null>(null);
  const [over, setOver] = useState<Spot | null>(null);

  function grip({ button, isPrimary, clientX, clientY }: ReactPointerEvent, what: Carried): void {
    if (button !== 0 || !isPrimary) return;
    gripped.current = { ...what, x: clientX, y: clientY, flying: false };
  }

  function drop(from: Spot, to: Spot): void {
    onDrop();
    if (typeof from !== "number") {
      if (typeof to === "number") void (from === "stock" ? screen.draw(to) : screen.take(to));
    } else if (typeof to === "number") screen.move(from, to);
    else void (to === "middle" ? screen.finish(from) : screen.discard(from));
  }

  const follow = useEffectEvent((event: PointerEvent): void => {
    const { type, isPrimary, clientX: x, clientY: y } = event;
    const held = gripped.current;
    if (held === null || !isPrimary) return;
    if (type === "pointermove") {
      held.flying ||= Math.hypot(x - held.x, y - held.y) >= LEAST_DRAG;
      if (!held.flying) return;
      ghost.current?.style.setProperty("translate", `${x}px ${y}px`);
      setCarried(held);
      setOver(spotAt(x, y));
      return;
    }
    gripped.current = null;
    setCarried(null);
    setOver(null);
    if (!held.flying || type === "pointercancel") return;
    const to = spotAt(x, y);
    // Back in its own slot, it was a tap with a shaky hand, and the click that follows counts.
    if (to !== null && to !== held.from) drop(held.from, to);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      window.addEventListener(type, (event) => follow(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <DraggingContext value={{ from: carried?.from ?? null, over, grip }}>
      {children}
      <div ref={ghost} className={styles.carried}>
        {carried !== null && picture.rack !== null && (
          <Tile tile={carried.tile} wild={carried.tile === picture.scene.view.okey} />
        )}
      </div>
    </DraggingContext>
  );
}

function spotAt(x: number, y: number): Spot | null {
  const name = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-drop]")?.dataset.drop;
  if (name === undefined) return null;
  return name === "pile" || name === "middle" ? name : Number(name);
}
