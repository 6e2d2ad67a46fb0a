/** The panel in which a solution is written and tested. */
import { type Bytes, save } from "./bytes";
import { button, element, field, find, fromTemplate, make, menu, on } from "./dom";
import { Fault, type Task } from "./engine";
import { Stopped } from "./helper";
import type { Request } from "./messages";
import type { Program } from "./program";
import { type Finding, type Progress, type SampleRun, Test, type Watcher } from "./testing";

const OUTDATED = "changed since the last test, which had found this; press Stress again";

interface Setup {
  solution: Program;
  reference?: Program;
  /** Names the problem, or holds its files. */
  task: () => Request;
  showInput?: (input: Bytes, moment: string) => void;
}

export class Bench implements Watcher {
  private readonly root = fromTemplate("#bench");
  private readonly subtask = menu("[name=subtask]", this.root);
  private readonly seconds = field("[name=seconds]", this.root);
  private readonly start = button("[name=start]", this.root);
  private readonly stop = button("[name=stop]", this.root);
  private readonly bar = find("progress", HTMLProgressElement, this.root);
  private readonly report = element(".report", this.root);
  private test: Test | undefined;
  private finding: Finding = { report: "" };

  constructor(
    parent: HTMLElement,
    private readonly setup: Setup,
  ) {
    const { solution, reference, showInput } = setup;
    parent.append(this.root);
    element(".programs", this.root).append(solution.root, reference?.root ?? "");
    for (const program of [solution, reference])
      if (program) program.changed = () => this.outdate();
    button("[name=show]", this.root).hidden = !showInput;
    on(element("form", this.root), "submit", () => this.test ?? this.run());
    on(element("form", this.root), "input", () => this.outdate());
    on(this.stop, "click", () => this.conclude({ report: "stopped" }));
    on(button("[name=show]", this.root), "click", () => {
      const { input, moment = "" } = this.finding;
      if (input) showInput?.(input, moment);
    });
    on(button("[name=save]", this.root), "click", () => {
      if (this.finding.input) save("failing.in", this.finding.input);
    });
  }

  offerLimits(task: Task): void {
    const chosen = this.subtask.value;
    const options = task.subtasks.map(
      ({ name }) => new Option(`Subtask ${name}`, name, false, name === chosen),
    );
    this.subtask.replaceChildren(new Option("Full", ""), ...options);
    this.seconds.placeholder = String(task.seconds);
  }

  /** A verdict is about what was tested. Only a failing input stays, to mend the program by. */
  outdate(): void {
    const { report, input } = this.finding;
    if (!input?.length) return this.forget();
    this.showSamples([]);
    this.conclude({ ...this.finding, report: report.replace(/.*/, OUTDATED) });
    this.report.classList.add("outdated");
  }

  forget(): void {
    this.tell("");
  }

  tell(report: string): void {
    this.showSamples([]);
    this.conclude({ report });
  }

  showProgress({ activity, done, total }: Progress): void {
    this.bar.max = Math.max(total, 1);
    this.bar.value = done;
    element("progress + .note", this.root).textContent = total
      ? `${activity} ${done}/${total}`
      : activity;
  }

  showSamples(runs: SampleRun[]): void {
    const shown = runs.map(({ number, standing, verdict, detail, text }) => {
      const run = make("pre", { className: `result ${standing}`, tabIndex: 0 });
      run.textContent = `sample ${number}: ${verdict}\n${detail && `${detail}\n`}${text}`;
      return run;
    });
    element(".sample-runs", this.root).replaceChildren(...shown);
  }

  /** Stress keeps its place and the focus, so a second click or key press does nothing. */
  private showRunning(): void {
    const isRunning = this.test !== undefined;
    if (!isRunning && document.activeElement === this.stop)
      this.start.focus({ preventScroll: true });
    this.start.ariaDisabled = isRunning ? "true" : null;
    this.stop.disabled = !isRunning;
    element(".fields:has(progress)", this.root).hidden = !isRunning;
  }

  /** Also stops a test that is under way. */
  private conclude(finding: Finding): void {
    this.test?.end(false);
    this.test = undefined;
    this.finding = finding;
    this.showRunning();
    this.report.textContent = finding.report;
    this.report.classList.remove("outdated");
    element(".finding", this.root).hidden = !finding.input?.length;
  }

  private async run(): Promise<void> {
    const { solution, reference, task } = this.setup;
    const milliseconds =
      this.seconds.value && String(Math.round(this.seconds.valueAsNumber * 1000));
    const request = { ...task(), subtask: this.subtask.value, milliseconds };
    const bruteForce = reference?.text.trim() ? reference.runner() : undefined;
    this.forget();
    const test = (this.test = new Test(request, this, solution.runner(), bruteForce));
    this.showRunning();
    this.showProgress({ activity: "starting", done: 0, total: 0 });
    const finding = await test.run().catch((error: unknown) => ({
      report:
        error instanceof Stopped ? "" : error instanceof Fault ? error.withPlace : String(error),
    }));
    if (this.test !== test) return;
    this.test = undefined;
    test.end(true);
    this.conclude(finding);
  }
}
