/** The functions to call when something has changed. */
export class Listeners {
  private readonly listeners = new Set<() => void>();

  /** Returns the function that unsubscribes. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** A listener that is added meanwhile waits for the next change. */
  notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
