/** One press of Stress: the samples, and then ffwd's stress test, which names each run and hears
 * how that went. */
import { type Bytes, encode } from "./bytes";
import { Engine, Fault } from "./engine";
import type { Files, Outcome, Request } from "./messages";
import { LAYOUT } from "./own/files";
import type { Runner } from "./runner";

export interface Progress {
  activity: string;
  done: number;
  total: number;
}

interface Job extends Progress {
  /** Empty once the runs are over. */
  role: string;
  seconds: number;
  outputLimit: number;
}

export interface SampleRun {
  number: number;
  standing: "passed" | "failed" | "open";
  isLate: boolean;
  verdict: string;
  detail: string;
  text: string;
}

export interface Finding {
  report: string;
  input?: Bytes;
  /** Where the picture shows it, or "". */
  moment?: string;
}

export interface Watcher {
  showProgress(progress: Progress): void;
  showSamples(runs: SampleRun[]): void;
}

/** With this a brute force refuses an input, which is no mishap. */
const REFUSING_STATUS = 77;

const flag = (isSet: boolean) => (isSet ? "yes" : "");
const noVerdict = (runner: Runner, limit: string) =>
  new Fault(`no verdict on ${runner.title}: ${limit}`);

/** What earlier tests have left, so that a later one need not wait for it to start. */
const idle: Engine[] = [];

export class Test {
  private readonly engine = idle.pop() ?? new Engine();
  /** The brute force's latest run, if that failed. */
  private mishap: Outcome | undefined;

  /** With no `reference`, a problem of the user's gets only the checks that need no answer. */
  constructor(
    private readonly task: Request,
    private readonly watcher: Watcher,
    private readonly solution: Runner,
    private readonly reference?: Runner,
  ) {}

  async run(): Promise<Finding> {
    const { solution, reference, task } = this;
    await Promise.all([this.load(solution), reference && this.load(reference)]);
    const samples = await this.runSamples(solution);
    this.watcher.showSamples(samples);
    const hasLayout = task.problem !== undefined || LAYOUT in (task.files as Files);
    if (!hasLayout) return { report: summaryOf(samples) };
    if (reference) await this.checkReference(reference);
    return this.stress();
  }

  /** `isDone` says that `run` has ended by itself. */
  end(isDone: boolean): void {
    if (isDone) idle.push(this.engine);
    else this.engine.end();
    this.solution.end(isDone);
    this.reference?.end(isDone);
  }

  private async load(runner: Runner): Promise<void> {
    const { status, errors, limit } = await runner.load();
    if (limit) throw noVerdict(runner, limit);
    if (status !== 0) throw new Fault(`compile error in ${runner.title}:\n${errors}`);
  }

  private async runSamples(runner: Runner): Promise<SampleRun[]> {
    const slowdown = String(runner.language.slowdown);
    await this.engine.call({ ...this.task, tool: "samples", slowdown });
    const limit = await this.doRuns(runner);
    if (limit) throw noVerdict(runner, limit);
    return this.engine.json({ tool: "samples result" });
  }

  /** A wrong brute force would put the blame on the solution. A slow one is of use on less. */
  private async checkReference(reference: Runner): Promise<void> {
    for (const run of await this.runSamples(reference))
      if (run.standing === "failed" && !run.isLate)
        throw new Fault(
          `no verdict: ${reference.title} fails sample ${run.number}, so it can prove nothing\n` +
            `${run.verdict}: ${run.detail}\n${run.text}`,
        );
  }

  private async stress(): Promise<Finding> {
    const { engine, solution, reference, task } = this;
    const files = { ...(task.files as Files | undefined) };
    for (const runner of [solution, reference]) if (runner) files[runner.fileName] = runner.source;
    await engine.call({
      ...task,
      tool: "stress",
      files,
      solution: solution.fileName,
      slowdown: String(solution.language.slowdown),
      reference: reference?.fileName ?? "",
      referenceSlowdown: String(reference?.language.slowdown ?? 1),
    });
    const limit = await this.doRuns(solution).catch((error: unknown) => {
      throw this.withMishap(error);
    });
    const finding = await engine.json<Finding>({ ...task, tool: "stress result", limit });
    return { ...finding, input: (await engine.call({ tool: "failing input" })).bytes };
  }

  /** ffwd's own message has room for only the last line of a brute force's error. */
  private withMishap(error: unknown): unknown {
    const { mishap, reference } = this;
    if (!(error instanceof Fault) || !mishap || !reference) return error;
    if (mishap.limit) return noVerdict(reference, mishap.limit);
    const hasMore = mishap.errors.trim().includes("\n");
    return hasMore ? new Fault(`${error.message}\n${mishap.errors}`) : error;
  }

  /** Does every run that the engine names. Gives the page's limit if `program` meets one. */
  private async doRuns(program: Runner): Promise<string> {
    const { engine } = this;
    for (;;) {
      const job = await engine.json<Job>({ tool: "next" });
      if (!job.role) return "";
      this.watcher.showProgress(job);
      const input = (await engine.call({ tool: "input" })).bytes;
      const runner = (job.role === "reference" && this.reference) || program;
      const outcome = await runner.run(input, job.outputLimit, job.seconds);
      if (runner === program && outcome.limit) return outcome.limit;
      if (runner !== program)
        this.mishap = [0, REFUSING_STATUS].includes(outcome.status) ? undefined : outcome;
      const report = {
        tool: "report",
        microseconds: String(Math.round(outcome.milliseconds * 1000)),
        outputBytes: String(outcome.outputBytes),
        status: String(outcome.status),
        unread: flag(outcome.unread),
        late: flag(outcome.late),
        limit: outcome.limit,
      };
      await engine.call(report, encode(outcome.errors), outcome.output);
    }
  }
}

function summaryOf(samples: SampleRun[]): string {
  const failed = samples.find(({ standing }) => standing === "failed");
  const passed = samples.filter(({ standing }) => standing === "passed").length;
  const verdict = failed
    ? `${failed.verdict}: it fails sample ${failed.number}`
    : `samples passed: ${passed} of ${samples.length}`;
  return `${verdict}\nnothing else was tried: write a layout to make inputs from`;
}
