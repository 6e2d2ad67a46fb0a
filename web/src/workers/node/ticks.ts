/** The queue of `process.nextTick`. The stream library takes this file for its `process`. */
const later = queueMicrotask.bind(globalThis);
let ticks: (() => void)[] = [];

export function runTicks(): void {
  while (ticks.length > 0) {
    const due = ticks;
    ticks = [];
    for (const tick of due) tick();
  }
}

export function nextTick(callback: (...values: unknown[]) => void, ...values: unknown[]): void {
  if (ticks.push(() => callback(...values)) === 1) later(runTicks);
}
