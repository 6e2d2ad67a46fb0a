/** The hints one at a time, then the editorial, then the solution. Opened ones stay open. */
import { button, element, make } from "./dom";
import type { Prose } from "./engine";
import { recall, remember } from "./storage";

export function openHints(name: string, prose: Prose): void {
  const key = `hints/${name}`;
  const steps = [
    ...prose.hints.map((innerHTML, i) => ({
      name: `Hint ${i + 1} of ${prose.hints.length}`,
      body: () => make("div", { innerHTML }),
    })),
    { name: "The editorial", body: () => make("div", { innerHTML: prose.editorial }) },
    {
      name: "The solution",
      body: () => make("pre", { textContent: prose.solution, tabIndex: 0 }),
    },
  ];
  const revealed = element("#revealed");
  const reveal = button("#reveal");
  const hide = button("#hide-hints");

  function show(count: number): void {
    while (revealed.children.length > count) revealed.lastElementChild?.remove();
    for (const step of steps.slice(revealed.children.length, count)) {
      const section = make("section", {});
      section.append(make("h2", { textContent: step.name }), step.body());
      revealed.append(section);
    }
    reveal.hidden = count >= steps.length;
    reveal.textContent = `Show ${steps[count]?.name.toLowerCase() ?? ""}`;
    hide.hidden = count === 0;
  }
  const opened = () => Number(recall("localStorage", key));

  // Another tab may have opened more.
  reveal.onclick = () => {
    const count = revealed.children.length + 1;
    remember("localStorage", key, String(Math.max(count, opened())));
    show(count);
  };
  hide.onclick = () => {
    remember("localStorage", key, "0");
    show(0);
    reveal.focus();
  };
  show(opened());
}
