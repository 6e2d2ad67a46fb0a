/** The screen of a built-in problem: its panels, and what each tells the others. */
import { Bench } from "./bench";
import { Desk } from "./desk";
import { button, element, on } from "./dom";
import { type Problem, type Prose, engine } from "./engine";
import { openHints } from "./hints";
import { InputPanel } from "./input";
import { OutputPanel } from "./output";
import { PicturePanel } from "./picture";
import { Program } from "./program";
import { QuestionPanel } from "./questions";
import { emptySolution } from "./starters";
import { change, linkOfState, state } from "./state";
import { Tabs } from "./tabs";

const picture = new PicturePanel();
const questions = new QuestionPanel();
let shown: Problem | undefined;
let testing: { bench: Bench; solution: Program; output: OutputPanel } | undefined;
const desks = new Map<string, Desk>();

const input = new InputPanel(() => {
  element("#link-note").textContent = "";
  questions.clear();
  testing?.output.clear();
  picture.redraw();
});

function makeTesting(): NonNullable<typeof testing> {
  const solution = new Program("Your solution", "mine", () => emptySolution);
  const bench = new Bench(element("#built-in-bench"), {
    solution,
    task: () => ({ problem: state.problem }),
    showInput(failing, moment) {
      change({ view: "process" });
      input.set(failing, [], moment);
      tabs.choose("picture");
      element("#canvas").focus();
    },
  });
  return { bench, solution, output: new OutputPanel() };
}

/** Its editors are made only when they are first seen, so that the first answer comes sooner. */
function openTesting(problem: Problem): void {
  const { bench, solution } = (testing ??= makeTesting());
  const desk = desks.get(problem.name) ?? new Desk(problem.name);
  desks.set(problem.name, desk);
  desk.changed = () => problem === shown && solution.show(desk);
  if (state.record) desk.open(state.record);
  change({ record: "" });
  solution.show(desk);
  bench.offerLimits(problem);
}

const tabs = new Tabs(element("#tabs"), (tab) => {
  change({ tab });
  picture.pause();
  picture.redraw();
  if (tab === "test" && shown) openTesting(shown);
});

on(button("#copy-link"), "click", async () => {
  const said = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(new URL(linkOfState(), location.href).href))
    .then(
      () => "Copied.",
      () => "Copy it from the address bar.",
    );
  element("#link-note").textContent = state.kept
    ? `${said} The input is too long for a link, so send it as a file.`
    : said;
});

async function showProse(problem: Problem): Promise<void> {
  for (const place of ["#statement", "#revealed"]) element(place).replaceChildren();
  const prose = await engine.insist<Prose>({ tool: "prose", problem: problem.name });
  if (problem !== shown) return;
  element("#statement").innerHTML = prose.statement;
  openHints(problem.name, prose);
}

/** `remark` is about the link that led here, or "". */
export function openProblem(problem: Problem, remark: string): void {
  void input.open(problem, remark); // first, so that the engine solves while the rest is shown
  if (problem !== shown) {
    element("#title").textContent = problem.title;
    element("#summary").textContent = problem.summary;
    void showProse(problem);
    picture.open(problem);
    questions.open(problem);
    testing?.bench.forget();
  }
  shown = problem;
  tabs.choose(state.tab);
}

export function closeProblem(): void {
  picture.pause();
}
