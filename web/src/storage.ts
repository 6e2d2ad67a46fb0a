/** What survives a reload. A browser may refuse to store anything, and the page still works. */
import { element, say } from "./dom";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`ffwd/${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`ffwd/${key}`, value);
  } catch {
    say(element("#trouble"), "This browser will not store your code, so copy it before you leave.");
  }
}
