// Dragging is only a shortcut for taps and keys, so it needs no keyboard or speech of its own.
// That leaves too little for a library: dnd-kit would take 14 kB of each page's 200.
import {
  createContext,
  type ReactNode,
  type PointerEvent as ReactPointerEvent,
  use,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";

/** A shorter movement, in pixels, is a tap. */
const SLACK = 6;

interface Grip {
  readonly id: string;
  readonly carried: unknown;
  readonly box: DOMRect;
  readonly from: PointerEvent;
}

interface DragState {
  /** What has been lifted, and the place that it is over. */
  readonly lifted: string | null;
  readonly over: string | null;
  grip(grip: Grip): void;
}

const DragContext = createContext<DragState>({ lifted: null, over: null, grip() {} });

interface DraggingProps<Carried> {
  draw(carried: Carried): ReactNode;
  /** `place` is null if it was let go anywhere else. */
  onDrop(carried: Carried, place: string | null): void;
  readonly children: ReactNode;
}

export function Dragging<Carried>({ draw, onDrop, children }: DraggingProps<Carried>): ReactNode {
  const grip = useRef<Grip>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const [lifted, setLifted] = useState<Grip | null>(null);
  const [over, setOver] = useState<string | null>(null);
  const drop = useEffectEvent(onDrop);

  useEffect(() => {
    let dragging = false;
    function move(event: PointerEvent): void {
      const from = grip.current?.from;
      if (from?.pointerId !== event.pointerId) return;
      const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
      dragging ||= Math.hypot(x, y) > SLACK;
      if (!dragging) return;
      overlay.current?.style.setProperty("translate", `${x}px ${y}px`);
      setLifted(grip.current);
      setOver(placeUnder(event));
    }
    function release(event: PointerEvent): void {
      if (grip.current?.from.pointerId !== event.pointerId) return;
      if (dragging) {
        swallowClick();
        drop(grip.current.carried as Carried, placeUnder(event));
      }
      letGo();
    }
    function letGo(): void {
      grip.current = null;
      dragging = false;
      setLifted(null);
      setOver(null);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", letGo, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && letGo(), { signal });
    return () => listening.abort();
  }, []);

  const drag: DragState = {
    lifted: lifted?.id ?? null,
    over,
    grip(next) {
      grip.current = next;
    },
  };
  const { left, top, width, height } = lifted?.box ?? {};
  return (
    <DragContext value={drag}>
      {children}
      {lifted !== null && (
        <div
          ref={overlay}
          style={{ position: "fixed", zIndex: 30, pointerEvents: "none", left, top, width, height }}
        >
          {draw(lifted.carried as Carried)}
        </div>
      )}
    </DragContext>
  );
}

export interface Carry {
  readonly "data-lifted": true | undefined;
  onPointerDown(event: ReactPointerEvent): void;
}

/** The props of an element from which something can be dragged, unless that is null. */
export function useCarry<Carried>(id: string, carried: Carried | null): Carry {
  const drag = use(DragContext);
  return {
    "data-lifted": drag.lifted === id || undefined,
    onPointerDown({ currentTarget, nativeEvent: from }) {
      if (carried === null || !from.isPrimary || from.button !== 0) return;
      drag.grip({ id, carried, from, box: currentTarget.getBoundingClientRect() });
    },
  };
}

interface Place {
  readonly "data-place": string | undefined;
  readonly "data-over": true | undefined;
}

/** The props of an element on which things can be dropped. */
export function usePlace(place: string, open = true): Place {
  const { over } = use(DragContext);
  return { "data-place": open ? place : undefined, "data-over": over === place || undefined };
}

function placeUnder({ clientX: x, clientY: y }: PointerEvent): string | null {
  const under = [...document.querySelectorAll<HTMLElement>("[data-place]")].findLast((place) => {
    const { left, right, top, bottom } = place.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  });
  return under?.dataset.place ?? null;
}

// A drag that ends where it began would otherwise count as a tap too.
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
