/** A worker for users' programs. It lives in a sandboxed frame, which has no access to the page's
 * storage, and which a browser can give a process of its own: running out of memory then ends the
 * frame, and not the page. */
import frameScript from "worker:frame";
import { make } from "./dom";
import { Helper } from "./helper";
import type { Language } from "./languages";
import { MEMORY_LIMIT, type Outcome, type RunnerQuestion, outcomeOf } from "./messages";
import { packed, unpack } from "./packed";

const PULSE_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 3000;
const TIDYING_MILLISECONDS = 500;

/** Undefined if it takes longer. */
function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>(
    (resolve) => (timer = setTimeout(() => resolve(undefined), milliseconds)),
  );
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

export class Sandbox {
  private readonly frame = make("iframe", {
    hidden: true,
    srcdoc: `<script src="data:text/javascript,${encodeURIComponent(frameScript)}"></script>`,
  });
  private readonly questions = new MessageChannel();
  private readonly pulses = new MessageChannel();
  private readonly worker = new Helper<RunnerQuestion, Outcome>(this.questions.port1);
  private readonly pulse = new Helper<null, null>(this.pulses.port1);

  constructor(readonly language: Language) {}

  get isBusy(): boolean {
    return this.worker.isBusy;
  }

  async start(): Promise<Outcome> {
    const { frame, language } = this;
    const source = new TextDecoder().decode(await unpack(packed(language.worker)));
    const files: Record<string, ArrayBuffer> = {};
    for (const name of language.files) files[name] = await unpack(packed(name));
    const ports = [this.questions.port2, this.pulses.port2];
    frame.sandbox.add("allow-scripts");
    frame.onload = () => frame.contentWindow?.postMessage(source, "*", ports);
    document.body.append(frame);
    return this.worker.ask({ step: "start", files }).catch((error: unknown) => {
      frame.remove();
      throw error;
    });
  }

  /** A crash sends no message, so the frame's pulse is taken while the answer is awaited. */
  async ask(question: RunnerQuestion, milliseconds = Infinity): Promise<Outcome> {
    const answer = this.worker.ask(question);
    const deadline = performance.now() + milliseconds;
    for (let left = milliseconds; left > 0; left = deadline - performance.now()) {
      const outcome = await within(Math.min(left, PULSE_MILLISECONDS), answer);
      if (outcome) return outcome;
      if ((await within(PATIENCE_MILLISECONDS, this.pulse.ask(null))) === undefined)
        return outcomeOf({ status: 1, limit: MEMORY_LIMIT });
    }
    return outcomeOf({ late: true, milliseconds });
  }

  /** False if the last run goes on, or has left what cannot be undone. */
  async tidy(): Promise<boolean> {
    if (this.isBusy) return false;
    const outcome = await within(TIDYING_MILLISECONDS, this.worker.ask({ step: "tidy" }));
    return outcome?.status === 0;
  }

  end(): void {
    this.worker.end();
    this.pulse.end();
    this.frame.remove();
  }
}
