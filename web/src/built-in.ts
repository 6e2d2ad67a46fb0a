/** The screen of a built-in problem: its panels, and what each tells the others. */
import { Bench } from "./bench";
import { button, element, on } from "./dom";
import type { Problem } from "./engine";
import { openHints } from "./hints";
import { InputPanel } from "./input";
import { PicturePanel } from "./picture";
import { Program } from "./program";
import { QuestionPanels } from "./questions";
import { emptySolution } from "./starters";
import { linkHoldsInput, state, writeLink, writeLinkSoon } from "./state";
import { Tabs } from "./tabs";

const picture = new PicturePanel();
const questions = new QuestionPanels();

const input = new InputPanel(() => {
  element("#link-note").textContent = "";
  questions.clear();
  void picture.draw();
});

const tabs = new Tabs(element("#tabs"), (panel) => {
  state.tab = panel;
  writeLinkSoon();
  picture.pause();
  void picture.draw();
});

const bench = new Bench({
  solution: new Program("Your solution", emptySolution),
  task: () => ({ problem: state.problem }),
  showInput(failing) {
    input.set(failing);
    tabs.choose("picture");
    element("#canvas").focus();
  },
});
element("#built-in-bench").append(bench.root);

on(button("#copy-link"), "click", async () => {
  writeLink();
  const said = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(location.href))
    .then(
      () => "Copied.",
      () => "Copy it from the address bar.",
    );
  element("#link-note").textContent = linkHoldsInput()
    ? said
    : `${said} The input is too long for a link, and is left out.`;
});

export async function openProblem(problem: Problem): Promise<void> {
  const { moment, tab } = state;
  element("#title").textContent = problem.title;
  element("#summary").textContent = problem.summary;
  element("#statement").innerHTML = problem.statement;
  openHints(problem);
  picture.open(problem);
  questions.open(problem);
  bench.open(problem.name);
  bench.offerSubtasks(problem);
  await input.open(problem);
  state.moment = moment;
  tabs.choose(tab);
}
