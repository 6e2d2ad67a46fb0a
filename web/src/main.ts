/** Shows the screen that the link names. */
import { closeProblem, openProblem } from "./built-in";
import { coalesced, element, make, say } from "./dom";
import { type Problem, engine } from "./engine";
import { OwnProblem } from "./own/screen";
import { follow, latestLink, leave, readLink } from "./state";

const OWN = { name: "own", title: "Your own" };
const links = new Map<string, HTMLAnchorElement>();
const descriptions = new Map<string, Problem>();
let own: OwnProblem | undefined;

async function listScreens(): Promise<string[]> {
  for (const { name, title } of [
    ...(await engine.json<(typeof OWN)[]>({ tool: "problems" })),
    OWN,
  ]) {
    const link = make("a", { href: latestLink(name), textContent: title });
    link.dataset.problem = name;
    links.set(name, link);
  }
  element("#problems").append(...links.values());
  return [...links.keys()];
}

const screens = listScreens();

async function describe(problem: string): Promise<Problem> {
  const description =
    descriptions.get(problem) ?? (await engine.json<Problem>({ tool: "describe", problem }));
  descriptions.set(problem, description);
  return description;
}

function showScreen(name: string, title: string): void {
  for (const [linked, anchor] of links) anchor.ariaCurrent = linked === name ? "page" : null;
  document.title = `${title} · ffwd`;
  element("#built-in").hidden = name === OWN.name;
  element("#own").hidden = name !== OWN.name;
}

const followAddress = coalesced(async () => {
  const address = location.hash;
  const link = readLink();
  const names = await screens;
  const name = names.includes(link.problem) ? link.problem : (names[0] ?? "");
  const problem = name === OWN.name ? undefined : await describe(name);
  if (location.hash !== address) return;
  showScreen(name, problem?.title ?? "Your own problem");
  if (!problem) return void (own ??= new OwnProblem());
  const isUnknown = link.problem !== "" && link.problem !== name;
  const nothing = { input: undefined, recipe: [], kept: "", moment: "" };
  follow({ ...link, ...(isUnknown && nothing), problem: name });
  openProblem(problem, isUnknown ? `This page has no problem called '${link.problem}'.` : "");
});

addEventListener("hashchange", () => {
  leave();
  closeProblem();
  void followAddress();
});
addEventListener("unhandledrejection", (event) =>
  say(element("#trouble"), `Something went wrong: ${String(event.reason)}`),
);
void followAddress();
