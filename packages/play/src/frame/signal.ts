/** A value that changes. A snapshot stays the same object until it does, as React needs. */
export interface Observable<Value> {
  snapshot(): Value;
  /** Returns the way to stop listening. */
  subscribe(listener: () => void): () => void;
}

export interface Signal<Value> extends Observable<Value> {
  set(value: Value): void;
}

export function createSignal<Value>(initial: Value): Signal<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    snapshot: () => current,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    set(value) {
      current = value;
      for (const listener of [...listeners]) listener();
    },
  };
}

/** Resolves as soon as the value passes the test. */
export function until<Value>(
  observable: Observable<Value>,
  test: (value: Value) => boolean,
): Promise<void> {
  return new Promise((resolve) => {
    const stop = observable.subscribe(check);
    function check(): void {
      if (!test(observable.snapshot())) return;
      stop();
      resolve();
    }
    check();
  });
}
