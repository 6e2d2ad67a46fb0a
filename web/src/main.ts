/** Shows the screen that the link names. */
import { type Problem, engine } from "./engine"; // first, so that it starts while the rest loads
import { closeProblem, openProblem } from "./built-in";
import { button, element, make, on, say } from "./dom";
import { OwnProblem } from "./own/screen";
import { follow, latestLink, leave, readLink } from "./state";

const OWN = { name: "own", title: "Your own" };
const links = new Map<string, HTMLAnchorElement>();
let own: OwnProblem | undefined;

async function listProblems(): Promise<Problem[]> {
  const problems = await engine.insist<Problem[]>({ tool: "problems" });
  for (const { name, title } of [...problems, OWN]) {
    const link = make("a", { href: latestLink(name), textContent: title });
    link.dataset.problem = name;
    links.set(name, link);
  }
  element("#problems").append(...links.values());
  return problems;
}

const problems = listProblems();

function showScreen({ name, title }: typeof OWN): void {
  for (const [linked, anchor] of links) anchor.ariaCurrent = linked === name ? "page" : null;
  document.title = `${title} · ffwd`;
  element("#built-in").hidden = name === OWN.name;
  element("#own").hidden = name !== OWN.name;
}

async function followAddress(): Promise<void> {
  const known = await problems;
  const link = readLink();
  const named = known.find(({ name }) => name === link.problem);
  const problem = link.problem === OWN.name ? undefined : (named ?? known[0]);
  showScreen(problem ?? OWN);
  if (!problem) return (own ??= new OwnProblem()).open(link.record);
  const isUnknown = link.problem !== "" && !named;
  const nothing = { input: undefined, recipe: [], kept: "", moment: "" };
  follow({ ...link, ...(isUnknown && nothing), problem: problem.name });
  openProblem(problem, isUnknown ? `This page has no problem called '${link.problem}'.` : "");
}

addEventListener("hashchange", () => {
  leave();
  closeProblem();
  engine.cancel();
  void followAddress();
});
engine.whenSlow = (isSlow) => (element("#working").hidden = !isSlow);
on(button("#cancel"), "click", () => engine.cancel());
addEventListener("unhandledrejection", (event) =>
  say(element("#trouble"), `Something went wrong: ${String(event.reason)}`),
);
void followAddress();
