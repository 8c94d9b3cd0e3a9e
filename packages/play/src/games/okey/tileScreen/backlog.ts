const LONGEST_GAP = 1600;

/** Passes things on as they come or, after being held, at the pace at which they came. */
export interface Backlog<Item> {
  add(item: Item): void;
  hold(): void;
  release(): void;
}

export function createBacklog<Item>(deliver: (item: Item) => void): Backlog<Item> {
  const waiting: { readonly item: Item; readonly gap: number }[] = [];
  let lastAt = Date.now();
  let holding = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(): void {
    const [first] = waiting;
    if (holding || timer !== undefined || first === undefined) return;
    timer = setTimeout(() => {
      timer = undefined;
      waiting.shift();
      deliver(first.item);
      schedule();
    }, first.gap);
  }

  return {
    add(item) {
      const gap = Math.min(Date.now() - lastAt, LONGEST_GAP);
      lastAt = Date.now();
      if (holding || waiting.length > 0) waiting.push({ item, gap });
      else deliver(item);
    },
    hold() {
      holding = true;
      clearTimeout(timer);
      timer = undefined;
    },
    release() {
      holding = false;
      schedule();
    },
  };
}
