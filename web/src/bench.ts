/** The panel in which a solution is written and stressed. */
import { type Bytes, save } from "./bytes";
import { button, element, field, find, fromTemplate, menu, on } from "./dom";
import type { Task } from "./engine";
import { Stopped } from "./helper";
import type { Request } from "./messages";
import type { Program } from "./program";
import { type Progress, StressTest } from "./stress";

interface Setup {
  solution: Program;
  reference?: Program;
  /** Names the problem, or holds its layout. */
  task: () => Request;
  showInput?: (input: Bytes) => void;
}

export class Bench {
  readonly root = fromTemplate("#bench");
  private readonly subtask = menu("[name=subtask]", this.root);
  private readonly start = button("[name=start]", this.root);
  private readonly stop = button("[name=stop]", this.root);
  private readonly bar = find("progress", HTMLProgressElement, this.root);
  private readonly report = element(".report", this.root);
  private readonly finding = element(".finding", this.root);
  private test: StressTest | undefined;
  private failing: Bytes = new Uint8Array();

  constructor(private readonly setup: Setup) {
    const { solution, reference, showInput } = setup;
    element(".programs", this.root).append(solution.root, reference?.root ?? "");
    button("[name=show]", this.root).hidden = !showInput;
    on(element("form", this.root), "submit", () => this.run());
    on(this.stop, "click", () => this.test?.end());
    on(button("[name=show]", this.root), "click", () => showInput?.(this.failing));
    on(button("[name=save]", this.root), "click", () => save("failing.in", this.failing));
  }

  open(problem: string): void {
    this.test?.end();
    this.test = undefined;
    this.setup.solution.open(problem);
    this.setup.reference?.open(problem);
    this.conclude("");
  }

  offerSubtasks(task: Task): void {
    const chosen = this.subtask.value;
    const options = task.subtasks.map(
      ({ name }) => new Option(`Subtask ${name}`, name, false, name === chosen),
    );
    this.subtask.replaceChildren(new Option("Full", ""), ...options);
  }

  private showProgress({ activity, done, total }: Progress): void {
    this.bar.max = Math.max(total, 1);
    this.bar.value = done;
    element("progress + .note", this.root).textContent = total
      ? `${activity} ${done}/${total}`
      : activity;
  }

  private conclude(report: string, failing: Bytes = new Uint8Array()): void {
    const running = this.test !== undefined;
    const hadFocus = document.activeElement === (running ? this.start : this.stop);
    this.start.disabled = running;
    this.stop.disabled = !running;
    if (hadFocus) (running ? this.stop : this.start).focus({ preventScroll: true });
    element(".fields:has(progress)", this.root).hidden = !running;
    this.report.textContent = report;
    this.failing = failing;
    this.finding.hidden = failing.length === 0;
  }

  private async run(): Promise<void> {
    const { solution, reference, task } = this.setup;
    const test = (this.test = new StressTest(solution.runner(), reference?.runner()));
    const milliseconds = String(
      Math.round(field("[name=seconds]", this.root).valueAsNumber * 1000),
    );
    this.conclude("");
    this.showProgress({ activity: "starting", done: 0, total: 0 });
    const { report, input } = await test
      .run({ ...task(), subtask: this.subtask.value, milliseconds }, (progress) =>
        this.showProgress(progress),
      )
      .catch((error: unknown) => ({
        report: error instanceof Stopped ? "stopped" : (error as Error).message,
        input: undefined,
      }));
    test.end();
    if (this.test !== test) return;
    this.test = undefined;
    this.conclude(report, input);
  }
}
