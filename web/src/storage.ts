/** Texts that survive a reload. A browser may refuse to store anything, and the page still works. */
import { element, say } from "./dom";

export type Place = "localStorage" | "sessionStorage";

const PREFIX = "ffwd/";

function attempt<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const recall = (place: Place, key: string): string | null =>
  attempt(() => window[place].getItem(PREFIX + key), null);

/** Undefined if there is none, or it is damaged. */
export const recallJson = (place: Place, key: string): unknown =>
  attempt<unknown>(() => JSON.parse(recall(place, key) ?? "") ?? undefined, undefined);

export const remember = (place: Place, key: string, value: string): boolean =>
  attempt(() => (window[place].setItem(PREFIX + key, value), true), false);

export const forget = (place: Place, key: string): void =>
  attempt(() => window[place].removeItem(PREFIX + key), undefined);

/** What follows `start` in each key that has it. */
export const keysAfter = (place: Place, start: string): string[] =>
  attempt(() => Object.keys(window[place]), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));

let latestTime = 0;

/** Ids sort by age. */
export function newId(): string {
  latestTime = Math.max(Date.now(), latestTime + 1);
  return `${latestTime}-${Math.random().toString(36).slice(2, 8)}`;
}

const listeners: (() => void)[] = [];

/** By this tab or another, which may also have happened while this one was away. */
export function whenStorageChanges(listener: () => void): void {
  listeners.push(listener);
}

export function announceChange(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", announceChange);
addEventListener("pageshow", ({ persisted }) => persisted && announceChange());

/** The ids of what is still being stored, and of what could not be. */
export const underWay = new Set<unknown>();
const refused = new Set<string>();

export function noteStored(id: string, isStored: boolean): void {
  if (isStored) refused.delete(id);
  else refused.add(id);
  const warning =
    "This browser's storage is full or closed, so it will not store your work. " +
    "Save it as a file before you leave, or delete something under Your own.";
  say(element("#unstored"), refused.size > 0 ? warning : "");
}

addEventListener("beforeunload", (event) => {
  if (underWay.size + refused.size > 0) event.preventDefault();
});
