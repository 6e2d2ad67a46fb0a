/** A user's program, in a worker that is ended and made again whenever it will not stop. */
import { encode, unpack } from "./bytes";
import { Fault } from "./engine";
import { Helper, Stopped } from "./helper";
import type { Language } from "./languages";
import type { Load, Outcome, Run } from "./messages";

/** A run's own clock gives the verdict. This allows for the messages to and from it. */
const GRACE_MILLISECONDS = 250;

export class Runner {
  private helper: Helper<Load | Run, Outcome> | undefined;
  private ended = false;

  constructor(
    private readonly title: string,
    private readonly language: Language,
    private readonly source: string,
  ) {}

  async load(): Promise<Helper<Load | Run, Outcome>> {
    if (this.helper) return this.helper;
    const files: Load["files"] = {};
    for (const name of this.language.files) files[name] = await unpack(name);
    if (this.ended) throw new Stopped();
    const helper = (this.helper = new Helper<Load | Run, Outcome>(this.language.worker));
    const { failed, errors } = await helper.ask({ source: this.source, files });
    if (failed) throw new Fault(`compile error in ${this.title.toLowerCase()}:\n${errors}`);
    return helper;
  }

  async run(run: Run, seconds: number): Promise<Outcome> {
    const helper = await this.load();
    const milliseconds = seconds * 1000 + GRACE_MILLISECONDS;
    const late: Outcome = {
      output: encode(""),
      outputBytes: 0,
      errors: "",
      failed: false,
      unread: false,
      milliseconds,
      spent: true,
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const outcome = await Promise.race([
      helper.ask(run),
      new Promise<Outcome>((resolve) => (timer = setTimeout(resolve, milliseconds, late))),
    ]).finally(() => clearTimeout(timer));
    if (outcome.spent) {
      helper.end();
      this.helper = undefined;
    }
    return outcome;
  }

  end(): void {
    this.ended = true;
    this.helper?.end();
  }
}
