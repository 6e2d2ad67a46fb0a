/** The screen for any other problem: its layout, sample inputs, and a stress test. */
import exampleLayout from "../../examples/array/array.layout?raw";
import { Bench } from "./bench";
import { preview } from "./bytes";
import { button, coalesced, element, make, on, say } from "./dom";
import { Editor } from "./editor";
import { Fault, type Task, asFault, engine } from "./engine";
import { Program } from "./program";
import { exampleBruteForce, exampleSolution } from "./starters";
import { recall, remember } from "./storage";

const SAMPLES = [
  { family: "tiny", size: "3" },
  { family: "small", size: "6" },
  { family: "random", size: "4" },
];
export class OwnProblem {
  readonly showSamples = coalesced(() => this.render());
  private seed = 1;
  private readonly editor = new Editor(element("#layout"), "Layout", () => {
    remember("layout", this.editor.text);
    void this.showSamples();
  });
  private readonly bench = new Bench({
    solution: new Program("Your solution", exampleSolution),
    reference: new Program("Your brute force", exampleBruteForce),
    task: () => ({ layout: this.editor.text }),
  });

  constructor() {
    this.editor.show(recall("layout") ?? exampleLayout);
    this.bench.open("own");
    element("#own-bench").append(this.bench.root);
    on(button("#more-samples"), "click", () => {
      this.seed++;
      return this.showSamples();
    });
  }

  private async makeSamples(layout: string): Promise<HTMLElement[]> {
    this.bench.offerSubtasks(await engine.json<Task>({ tool: "describe", layout }));
    const samples = [];
    for (const sample of SAMPLES) {
      const { bytes } = await engine.call({
        ...sample,
        tool: "gen",
        layout,
        seed: String(this.seed),
      });
      samples.push(make("pre", { className: "result", textContent: preview(bytes, 400) }));
    }
    return samples;
  }

  private async render(): Promise<void> {
    const layout = this.editor.text;
    const samples = await this.makeSamples(layout).catch(asFault);
    if (layout !== this.editor.text) return;
    const failed = samples instanceof Fault;
    this.editor.mark(failed ? samples : undefined);
    say(element("#layout-fault"), failed ? samples.message : "");
    element("#samples").replaceChildren(...(failed ? [] : samples));
  }
}
