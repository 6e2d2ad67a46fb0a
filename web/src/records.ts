/** The user's work on one problem is one record, which is always stored whole. */
import type { Files } from "./messages";
import { migrate } from "./migration";
import {
  announceChange,
  forget,
  keysAfter,
  newId,
  noteStored,
  recallJson,
  remember,
} from "./storage";

export const OWN = "own";

export interface Source {
  language: string;
  /** By the language's name. One that was never edited is absent. */
  texts: Record<string, string>;
}

export interface Work {
  /** OWN, or the name of a built-in one, whose record has only a program. */
  problem: string;
  /** The user's name for it, or else "". */
  name: string;
  /** The statement's, or "". */
  title: string;
  /** As it was pasted. */
  statement: string;
  files: Files;
  /** The files have edits that reading the statement again would undo. */
  isEdited: boolean;
  /** Why the statement gave only a draft of a layout, or "". */
  obstacle: string;
  hasSampleDoubts: boolean;
  /** By the stem of its file. */
  programs: Record<string, Source>;
}

export interface Saved extends Work {
  id: string;
  /** An id of its own for each version, so the latest sorts last. */
  revision: string;
}

export const newRecord = (work: Partial<Work>): Saved => ({
  problem: OWN,
  name: "",
  title: "",
  statement: "",
  files: {},
  isEdited: false,
  obstacle: "",
  hasSampleDoubts: false,
  programs: {},
  ...work,
  id: newId(),
  revision: newId(),
});

/** What the browser would not store lasts as long as the page. */
const unstored = new Map<string, Saved>();

export const storedRecord = (id: string) =>
  recallJson("localStorage", `record/${id}`) as Saved | undefined;

export const findRecord = (id: string) => unstored.get(id) ?? storedRecord(id);

export function storeRecord(record: Saved): boolean {
  const isStored = remember("localStorage", `record/${record.id}`, JSON.stringify(record));
  if (isStored) unstored.delete(record.id);
  else unstored.set(record.id, record);
  noteStored(record.id, isStored);
  return isStored;
}

export function deleteRecord(id: string): void {
  forget("localStorage", `record/${id}`);
  unstored.delete(id);
  noteStored(id, true);
  for (const waiting of [...unstored.values()]) storeRecord(waiting);
  announceChange();
}

let hasMigrated = false;

/** The latest first. */
export function allRecords(): Saved[] {
  if (!hasMigrated) migrate((work) => storeRecord(newRecord(work)));
  hasMigrated = true;
  const ids = new Set([...keysAfter("localStorage", "record/"), ...unstored.keys()]);
  return [...ids]
    .flatMap((id) => findRecord(id) ?? [])
    .sort((one, other) => other.revision.localeCompare(one.revision));
}

export function nameOf({ name, title, statement, problem }: Work): string {
  const LONGEST = 60;
  const firstLine = /[^\s#].*/.exec(statement)?.[0].slice(0, LONGEST);
  const usual = problem === OWN ? "Untitled" : `Your solution to ${problem}`;
  return name || title || (firstLine ?? usual);
}
