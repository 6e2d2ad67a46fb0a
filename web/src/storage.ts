/** Texts that survive a reload. A browser may refuse to store anything, and the page still works.
 *
 * The user's work is kept twice: for this tab, and for tabs to come. A tab follows what others
 * write until it edits that problem itself. From then on it keeps its own version, and says so when
 * another tab has a different one. */
import { button, element, on, say } from "./dom";

type Place = "localStorage" | "sessionStorage";

const PREFIX = "ffwd/";
const followers: (() => void)[] = [];

export function recall(place: Place, key: string): string | null {
  try {
    return window[place].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(place: Place, key: string, value: string): boolean {
  try {
    window[place].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export const warnOfStorage = (what: string): void =>
  say(element("#trouble"), `This browser will not store ${what}, so save it before you leave.`);

/** This tab's own version of each text, as JSON, in case the browser will not store it. */
const inMemory = new Map<string, string>();

/** A key of work starts with its problem's name. */
const problemOf = (key: string) => key.split("/")[0] ?? "";
const hasEdited = (key: string) => recall("sessionStorage", `edited/${problemOf(key)}`) !== null;
const pinned = (key: string) => inMemory.get(key) ?? recall("sessionStorage", `work/${key}`);

function pin(key: string, text: string | null): boolean {
  inMemory.set(key, JSON.stringify(text));
  return remember("sessionStorage", `work/${key}`, JSON.stringify(text));
}

export function recallWork(key: string): string | null {
  const own = pinned(key);
  return own === null ? recall("localStorage", key) : (JSON.parse(own) as string | null);
}

export function keepWork(key: string, text: string): void {
  remember("sessionStorage", `edited/${problemOf(key)}`, "yes");
  const places = [pin(key, text), remember("localStorage", key, text)];
  if (places.includes(false)) warnOfStorage("your work");
}

/** `follow` should recall its work again. */
export function whenWorkChanges(follow: () => void): void {
  followers.push(follow);
}

const disputed = new Set<string>();

addEventListener("storage", ({ key: whole, oldValue, newValue }) => {
  if (!whole?.startsWith(PREFIX)) return;
  const key = whole.slice(PREFIX.length);
  if (!hasEdited(key)) return followers.forEach((follow) => follow());
  if (pinned(key) === null) pin(key, oldValue);
  if (recallWork(key) !== newValue) disputed.add(key);
  element("#other-tab").hidden = disputed.size === 0;
});

on(button("#take-other"), "click", () => {
  for (const key of disputed) pin(key, recall("localStorage", key));
  disputed.clear();
  element("#other-tab").hidden = true;
  for (const follow of followers) follow();
});
