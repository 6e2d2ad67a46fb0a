/** What one step of a user's program writes, within limits, and the one report of that step. */
import { type Outcome, type RunnerQuestion, outcomeOf } from "../messages";

const ERRORS_KEPT = 6000;
const now = performance.now.bind(performance);

export class Capture {
  unread = false;
  isReported = false;
  private readonly began = now();
  private output = new Uint8Array(1024);
  private length = 0;
  private head = "";
  private tail = "";

  constructor(
    private readonly port: MessagePort,
    private readonly outputLimit: number,
  ) {}

  /** A flood is reported at once, since the program may never return. */
  write(bytes: Uint8Array): void {
    if (this.isReported) return;
    const start = this.length;
    this.length += bytes.length;
    if (this.length > this.outputLimit) return this.report({});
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

  report(ending: Partial<Pick<Outcome, "status" | "limit">>): void {
    if (this.isReported) return;
    this.isReported = true;
    this.port.postMessage(
      outcomeOf({
        ...ending,
        output: this.output.slice(0, this.length),
        outputBytes: this.length,
        errors: this.head + this.tail,
        unread: this.unread,
        milliseconds: now() - this.began,
      }),
    );
  }
}

/** The frame's one message brings the port that the page's questions come through. */
export function serve(answer: (question: RunnerQuestion, capture: Capture) => Promise<void>): void {
  onmessage = ({ ports: [port] }) => {
    if (!port) return;
    port.onmessage = ({ data }: MessageEvent<RunnerQuestion>) => {
      const capture = new Capture(port, data.step === "run" ? data.outputLimit : 0);
      answer(data, capture).then(
        () => capture.report({}),
        (error: unknown) =>
          capture.report({ status: 1, limit: `the page's runner stopped (${String(error)})` }),
      );
    };
  };
}
