/** A user's program for one test, in a sandbox that is replaced whenever it cannot be tidied. */
import type { Bytes } from "./bytes";
import { Stopped } from "./helper";
import type { Language } from "./languages";
import type { Outcome } from "./messages";
import { Sandbox } from "./sandbox";

/** A run's own clock gives the verdict. This allows for the messages to and from it. */
const GRACE_MILLISECONDS = 250;

/** Python takes seconds to start, so a later test takes over what an earlier one has left. */
const idle = new Set<Sandbox>();

export class Runner {
  private sandbox: Sandbox | undefined;
  private isEnded = false;

  constructor(
    /** Such as "your solution". */
    readonly title: string,
    readonly fileName: string,
    readonly language: Language,
    readonly source: string,
  ) {}

  /** Gives the outcome of compiling. */
  async load(): Promise<Outcome> {
    this.sandbox?.end();
    const kept = [...idle].find(({ language }) => language === this.language);
    this.sandbox = kept;
    if (kept) idle.delete(kept);
    if (!kept || !(await kept.tidy())) {
      kept?.end();
      if (this.isEnded) throw new Stopped();
      this.sandbox = new Sandbox(this.language);
      const started = await this.sandbox.start();
      if (started.status !== 0) return started;
    }
    return this.present.ask({ step: "compile", source: this.source });
  }

  async run(input: Bytes, outputLimit: number, seconds: number): Promise<Outcome> {
    if (!(await this.present.tidy())) {
      const loaded = await this.load();
      if (loaded.status !== 0) return loaded;
    }
    const milliseconds = seconds * 1000 + GRACE_MILLISECONDS;
    return this.present.ask({ step: "run", input, outputLimit }, milliseconds);
  }

  private get present(): Sandbox {
    if (!this.sandbox) throw new Stopped();
    return this.sandbox;
  }

  /** `isDone` says that it has nothing under way. */
  end(isDone: boolean): void {
    const { sandbox } = this;
    this.isEnded = true;
    this.sandbox = undefined;
    if (!isDone) return sandbox?.end();
    void sandbox?.tidy().then((isTidy) => (isTidy ? idle.add(sandbox) : sandbox.end()));
  }
}
