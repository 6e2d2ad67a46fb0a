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
let seed = 1;

const editor = new Editor(element("#layout"), "Layout", () => {
  remember("layout", editor.text);
  void showSamples();
});

const bench = new Bench({
  solution: new Program("Your solution", exampleSolution),
  reference: new Program("Your brute force", exampleBruteForce),
  task: () => ({ layout: editor.text }),
});

async function makeSamples(layout: string): Promise<HTMLElement[]> {
  bench.offerSubtasks(await engine.json<Task>({ tool: "describe", layout }));
  const samples = [];
  for (const sample of SAMPLES) {
    const { bytes } = await engine.call({ ...sample, tool: "gen", layout, seed: String(seed) });
    samples.push(make("pre", { className: "result", textContent: preview(bytes, 400) }));
  }
  return samples;
}

const showSamples = coalesced(async () => {
  const layout = editor.text;
  const samples = await makeSamples(layout).catch(asFault);
  if (layout !== editor.text) return;
  const failed = samples instanceof Fault;
  editor.mark(failed ? samples : undefined);
  say(element("#layout-fault"), failed ? samples.message : "");
  element("#samples").replaceChildren(...(failed ? [] : samples));
});

editor.show(recall("layout") ?? exampleLayout);
bench.open("own");
element("#own-bench").append(bench.root);
on(button("#more-samples"), "click", () => {
  seed++;
  return showSamples();
});

export const openOwnProblem = showSamples;
