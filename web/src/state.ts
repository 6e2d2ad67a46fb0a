/** What the page shows of a built-in problem, and the link that holds it. */
import { type Bytes, decode, encode } from "./bytes";

export const LONGEST_LINKED_INPUT = 20_000;

export interface State {
  problem: string;
  tab: string;
  view: "process" | "method";
  /** Digits, or "" for the picture's own choice. */
  moment: string;
  input: Bytes | undefined;
  /** The family, size and seed that give the input, if it was generated. */
  recipe: string[];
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
  };
}

export const state = readLink();

export const linkHoldsInput = (): boolean =>
  state.recipe.length > 0 || (state.input?.length ?? 0) <= LONGEST_LINKED_INPUT;

export function writeLink(): void {
  const link = new URLSearchParams({ problem: state.problem, tab: state.tab, view: state.view });
  if (state.moment) link.set("at", state.moment);
  if (state.recipe.length > 0) link.set("gen", state.recipe.join(" "));
  else if (state.input && linkHoldsInput()) link.set("input", decode(state.input));
  history.replaceState(null, "", `#${link.toString()}`);
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Browsers refuse an address that changes too often. */
export function writeLinkSoon(): void {
  clearTimeout(timer);
  const before = location.hash;
  timer = setTimeout(() => location.hash === before && writeLink(), 150);
}
