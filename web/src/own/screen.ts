/** The screen for any other problem: its statement, layout and samples, and a test. */
import { Bench } from "../bench";
import { save } from "../bytes";
import { button, element, field, on } from "../dom";
import { engine } from "../engine";
import { Program } from "../program";
import { emptySolution, exampleBruteForce, exampleSolution, nothing } from "../starters";
import { type Contents, Folder } from "./folder";
import { LayoutPanel } from "./layout";
import { SamplesPanel } from "./samples";
import { StatementPanel } from "./statement";

const whatIsTested = ({ files, hasSeveralAnswers }: Contents) =>
  JSON.stringify([files, hasSeveralAnswers]);

export class OwnProblem {
  private readonly folder = new Folder((before) => {
    if (whatIsTested(before) !== whatIsTested(this.folder.contents)) this.bench.outdate();
    if (before.files["statement.md"] !== this.folder.contents.files["statement.md"])
      this.bench.forget();
    this.show();
  });
  private readonly solution = new Program("Your solution", "mine", () =>
    this.hasStatement ? emptySolution : exampleSolution,
  );
  private readonly reference = new Program("Your brute force", "brute", () =>
    this.hasStatement ? nothing : exampleBruteForce,
  );
  private readonly bench: Bench = new Bench(element("#own-bench"), {
    solution: this.solution,
    reference: this.reference,
    task: () => ({
      files: this.folder.files,
      severalAnswers: this.folder.contents.hasSeveralAnswers ? "yes" : "",
    }),
  });
  private readonly panels = [
    new StatementPanel(this.folder),
    new SamplesPanel(this.folder),
    new LayoutPanel(this.folder, (task) => this.bench.offerLimits(task)),
  ];

  constructor() {
    const several = field("#several-answers");
    on(several, "change", () => this.folder.change({ hasSeveralAnswers: several.checked }));
    on(button("#save-folder"), "click", () => this.saveFolder());
    this.bench.open("own");
    this.show();
  }

  private get hasStatement(): boolean {
    return "statement.md" in this.folder.contents.files;
  }

  private show(): void {
    for (const panel of this.panels) panel.show();
    for (const program of [this.solution, this.reference]) program.refresh();
    field("#several-answers").checked = this.folder.contents.hasSeveralAnswers;
  }

  private async saveFolder(): Promise<void> {
    const files = this.folder.files;
    for (const { fileName, text } of [this.solution, this.reference])
      if (text.trim()) files[fileName] = text;
    save("problem.zip", (await engine.call({ tool: "zip", files })).bytes);
  }
}
