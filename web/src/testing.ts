/** Drives ffwd's stress test: it names each run, and hears how that went. */
import { type Bytes, encode } from "./bytes";
import { Engine } from "./engine";
import type { Request } from "./messages";
import type { Runner } from "./runner";

export interface Progress {
  activity: string;
  done: number;
  total: number;
}

interface Job extends Progress {
  /** Empty once the test is over. */
  role: string;
  seconds: number;
  outputLimit: number;
}

export class StressTest {
  private readonly engine = new Engine();

  constructor(
    private readonly solution: Runner,
    private readonly reference?: Runner,
  ) {}

  /** The input is that of the failure, or empty. */
  async run(
    request: Request,
    show: (progress: Progress) => void,
  ): Promise<{ report: string; input: Bytes }> {
    const { engine } = this;
    await engine.call({ ...request, tool: "stress" });
    await Promise.all([this.solution.load(), this.reference?.load()]);
    for (;;) {
      const job = await engine.json<Job>({ tool: "next" });
      const input = (await engine.call({ tool: "input" })).bytes;
      if (!job.role) return { report: await engine.text({ tool: "result" }), input };
      show(job);
      const runner = (job.role === "reference" && this.reference) || this.solution;
      const outcome = await runner.run({ input, outputLimit: job.outputLimit }, job.seconds);
      const report = {
        tool: "report",
        microseconds: String(Math.round(outcome.milliseconds * 1000)),
        outputBytes: String(outcome.outputBytes),
        failed: outcome.failed ? "yes" : "",
        unread: outcome.unread ? "yes" : "",
      };
      await engine.call(report, encode(outcome.errors), outcome.output);
    }
  }

  end(): void {
    for (const part of [this.engine, this.solution, this.reference]) part?.end();
  }
}
