/** Shows the screen that the link names. */
import { openProblem } from "./built-in";
import { coalesced, element, make, say } from "./dom";
import { type Problem, engine } from "./engine";
import { OwnProblem } from "./own";
import { readLink, state, writeLink } from "./state";

const OWN = "own";
let own: OwnProblem | undefined;
const links = new Map<string, HTMLAnchorElement>();

async function listProblems(): Promise<Problem[]> {
  const names = (await engine.text({ tool: "problems" })).split(" ");
  const problems = await Promise.all(
    names.map((problem) => engine.json<Problem>({ tool: "describe", problem })),
  );
  for (const { name, title } of [...problems, { name: OWN, title: "Your own" }])
    links.set(name, make("a", { href: `#problem=${name}`, textContent: title }));
  element("#problems").append(...links.values());
  return problems;
}

const problems = listProblems();

const follow = coalesced(async () => {
  const known = await problems;
  const link = readLink();
  const problem =
    link.problem === OWN
      ? undefined
      : (known.find(({ name }) => name === link.problem) ?? known[0]);
  for (const [name, anchor] of links)
    anchor.ariaCurrent = name === (problem?.name ?? OWN) ? "page" : null;
  document.title = `${problem?.title ?? "Your own problem"} · ffwd`;
  element("#built-in").hidden = !problem;
  element("#own").hidden = !!problem;
  if (!problem) return (own ??= new OwnProblem()).showSamples();
  Object.assign(state, link, { problem: problem.name });
  await openProblem(problem);
});

/** So that coming back to a problem finds its input as it was left. */
element("#problems").addEventListener("click", () => {
  if (element("#built-in").hidden) return;
  writeLink();
  links.get(state.problem)?.setAttribute("href", location.hash);
});
addEventListener("hashchange", () => void follow());
addEventListener("unhandledrejection", (event) =>
  say(element("#trouble"), `Something went wrong: ${String(event.reason)}`),
);
void follow();
