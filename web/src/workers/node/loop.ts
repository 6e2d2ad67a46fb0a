/** The event loop of one run: timers, and whatever else comes after the program's own code. */
import { runTicks } from "./ticks";

type Callback = (...values: unknown[]) => void;

const now = performance.now.bind(performance);
const browserTimeout = setTimeout.bind(globalThis);
const channel = new MessageChannel();

/** A new task begins only when every promise that can settle has. */
function settled(): Promise<unknown> {
  channel.port2.postMessage(null);
  return new Promise((resolve) => (channel.port1.onmessage = resolve));
}

class Timer {
  keepsRunning = true;

  constructor(
    readonly act: () => void,
    public due: number,
    readonly period?: number,
  ) {}

  ref(): this {
    this.keepsRunning = true;
    return this;
  }

  unref(): this {
    this.keepsRunning = false;
    return this;
  }
}

export class Loop {
  private readonly timers = new Set<Timer>();
  /** It moves only by the timers' delays, so that their order does not depend on the machine. */
  private time = 0;

  /** Node.js's functions of these names. */
  readonly functions = {
    setTimeout: (act: Callback, delay: unknown, ...values: unknown[]) =>
      this.add(() => act(...values), Math.max(Number(delay) || 1, 1)),
    setInterval: (act: Callback, delay: unknown, ...values: unknown[]) =>
      this.add(() => act(...values), Math.max(Number(delay) || 1, 1), true),
    setImmediate: (act: Callback, ...values: unknown[]) => this.add(() => act(...values), 0),
    clearTimeout: (timer: Timer) => void this.timers.delete(timer),
    clearInterval: (timer: Timer) => void this.timers.delete(timer),
    clearImmediate: (timer: Timer) => void this.timers.delete(timer),
  };

  add(act: () => void, delay = 0, repeats = false): Timer {
    const timer = new Timer(act, this.time + delay, repeats ? delay : undefined);
    this.timers.add(timer);
    return timer;
  }

  /** The timers that are due first, unless none keeps the program running. */
  private earliest(): Timer[] {
    const timers = [...this.timers];
    if (!timers.some((timer) => timer.keepsRunning)) return [];
    const due = timers.reduce((least, timer) => Math.min(least, timer.due), Infinity);
    return timers.filter((timer) => timer.due === due);
  }

  /** Runs until nothing is left to do, or `isOver`. */
  async run(isOver: () => boolean, fail: (error: unknown) => void): Promise<void> {
    const began = now();
    for (let due = this.earliest(); due[0] && !isOver(); due = this.earliest()) {
      this.time = due[0].due;
      const wait = began + this.time - now();
      if (wait > 1) await new Promise((resolve) => browserTimeout(resolve, wait));
      for (const timer of due) {
        if (isOver() || !this.timers.delete(timer)) continue;
        if (timer.period) this.timers.add(Object.assign(timer, { due: this.time + timer.period }));
        try {
          timer.act();
          runTicks();
        } catch (error) {
          fail(error);
        }
        await settled();
      }
    }
    await settled(); // a rejection that nobody handled is announced in a task of its own
  }
}
