/** The hints one at a time, then the editorial, then the solution. */
import { button, element, make } from "./dom";
import type { Problem } from "./engine";

export function openHints(problem: Problem): void {
  const steps = [
    ...problem.hints.map((innerHTML, i) => ({
      name: `Hint ${i + 1} of ${problem.hints.length}`,
      body: make("div", { innerHTML }),
    })),
    { name: "The editorial", body: make("div", { innerHTML: problem.editorial }) },
    { name: "The solution", body: make("pre", { textContent: problem.solution, tabIndex: 0 }) },
  ];
  const reveal = button("#reveal");
  function offerNext(): void {
    reveal.hidden = steps.length === 0;
    reveal.textContent = `Show ${steps[0]?.name.toLowerCase() ?? ""}`;
  }
  reveal.onclick = () => {
    const step = steps.shift();
    if (!step) return;
    const section = make("section", {});
    section.append(make("h2", { textContent: step.name }), step.body);
    element("#revealed").append(section);
    offerNext();
  };
  element("#revealed").replaceChildren();
  offerNext();
}
