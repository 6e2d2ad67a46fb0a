/** What one run of a user's program writes, within limits, and the report of that run. */
import type { Outcome } from "../messages";

const ERRORS_KEPT = 6000;

export class Capture {
  unread = false;
  private readonly began = performance.now();
  private output = new Uint8Array(1024);
  private length = 0;
  private head = "";
  private tail = "";
  private reported = false;

  constructor(private readonly outputLimit = 0) {}

  /** A flood is reported at once, since the program may never return. */
  write(bytes: Uint8Array): void {
    if (this.reported) return;
    const start = this.length;
    this.length += bytes.length;
    if (this.length > this.outputLimit) return this.report(false, true);
    if (this.length > this.output.length) {
      const larger = new Uint8Array(2 * this.length);
      larger.set(this.output);
      this.output = larger;
    }
    this.output.set(bytes, start);
  }

  writeError(text: string): void {
    const room = ERRORS_KEPT - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length > 2 * ERRORS_KEPT) this.tail = this.tail.slice(-ERRORS_KEPT);
  }

  report(failed: boolean, spent = false): void {
    if (this.reported) return;
    this.reported = true;
    const outcome: Outcome = {
      output: this.output.slice(0, this.length),
      outputBytes: this.length,
      errors: this.head + this.tail,
      failed,
      unread: this.unread,
      milliseconds: performance.now() - this.began,
      spent,
    };
    postMessage(outcome);
  }
}
