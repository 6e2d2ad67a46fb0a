/** What the page shows of a built-in problem. The address and the header's links follow it. */
import { type Bytes, decode, encode } from "./bytes";
import { keepInput, noteLatestInput } from "./long-inputs";
import { recall, remember } from "./storage";

const LONGEST_LINKED_INPUT = 20_000;
/** Browsers refuse an address that changes more often. */
const ADDRESS_MILLISECONDS = 150;

export interface State {
  problem: string;
  tab: string;
  view: "process" | "method";
  /** As it was typed, or "" for the picture's own choice. */
  moment: string;
  /** Undefined while it is being made or fetched. */
  input: Bytes | undefined;
  /** The family, size and seed that give the input, if it was generated. */
  recipe: string[];
  /** The name under which this browser keeps the input, if that is long; or "". */
  kept: string;
  /** The id of the user's work that the link asks for, or "". */
  record: string;
}

export function readLink(): State {
  const link = new URLSearchParams(location.hash.slice(1));
  const input = link.get("input");
  return {
    problem: link.get("problem") ?? "",
    tab: link.get("tab") ?? "",
    view: link.get("view") === "method" ? "method" : "process",
    moment: link.get("at") ?? "",
    input: input === null ? undefined : encode(input),
    recipe: link.get("gen")?.split(" ") ?? [],
    kept: link.get("kept") ?? "",
    record: link.get("record") ?? "",
  };
}

const current = readLink();
export const state: Readonly<State> = current;

export function linkOfState(): string {
  const link = new URLSearchParams({ problem: state.problem, tab: state.tab, view: state.view });
  // A space parts the recipe's members, so one inside a member becomes a no-break space.
  const recipe = state.recipe.map((member) => member.replaceAll(" ", "\u00a0")).join(" ");
  if (state.moment) link.set("at", state.moment);
  if (recipe) link.set("gen", recipe);
  else if (state.kept) link.set("kept", state.kept);
  else if (state.input) link.set("input", decode(state.input));
  return `#${link.toString()}`;
}

/** To the problem as this tab left it. */
export const latestLink = (problem: string): string =>
  recall("sessionStorage", `link/${problem}`) ?? `#problem=${problem}`;

/** The address that the state was last in step with. Any other is on its way to being followed. */
let followed: string | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

function writeAddress(): void {
  const link = linkOfState();
  if (resting || location.hash !== followed || location.hash === link) return;
  history.replaceState(null, "", link);
  followed = location.hash;
  resting = setTimeout(() => {
    resting = undefined;
    writeAddress();
  }, ADDRESS_MILLISECONDS);
}

export function change(changes: Partial<State>): void {
  Object.assign(current, changes);
  const link = linkOfState();
  remember("sessionStorage", `link/${state.problem}`, link);
  document.querySelector(`nav [data-problem="${state.problem}"]`)?.setAttribute("href", link);
  writeAddress();
}

/** An edit belongs to the same record as the input before it. */
export function changeInput(input: Bytes, recipe: string[], moment: string, isEdit = false): void {
  const isLong = recipe.length === 0 && input.length > LONGEST_LINKED_INPUT;
  const kept = isLong ? keepInput(state.problem, input, isEdit ? state.kept : "") : "";
  noteLatestInput(state.problem, kept);
  change({ input, recipe, moment, kept });
}

/** Takes the state that the address has led to. */
export function follow(next: State): void {
  followed = location.hash;
  Object.assign(current, next);
}

/** The address now belongs to another screen. */
export function leave(): void {
  followed = undefined;
}
