/** Turns what releases up to 3c3c08b stored, a key for each box, into records. */
import exampleLayout from "../../examples/array/array.layout?raw";
import type { Files } from "./messages";
import { LAYOUT, withFlag } from "./own/files";
import type { Source, Work } from "./records";
import { forget, keysAfter, recall, recallJson } from "./storage";

const OLD_KEY = /^(?:([a-z]+)\/(?:folder|Your (?:solution|brute force)(?:\/\w+)?)|layout)$/;
const STEMS = { "Your solution": "mine", "Your brute force": "brute" };

type Reader = (key: string) => string | null;

const problemOf = (key: string) => OLD_KEY.exec(key)?.[1] ?? "own";
const shared: Reader = (key) => recall("localStorage", key);

/** A tab kept its own version of each box that it edited. */
const thisTabs: Reader = (key) =>
  recall("sessionStorage", `work/${key}`) === null
    ? shared(key)
    : ((recallJson("sessionStorage", `work/${key}`) as string | undefined) ?? null);

function folderOf(read: Reader): Partial<Work> {
  const kept = read("own/folder");
  const layout = read("layout");
  if (kept === null)
    return { files: { [LAYOUT]: layout ?? exampleLayout }, isEdited: layout !== null };
  const { hasSeveralAnswers, ...folder } = JSON.parse(kept) as {
    statement: string;
    files: Files;
    isEdited: boolean;
    hasSeveralAnswers: boolean;
  };
  if (!hasSeveralAnswers) return folder;
  return { ...folder, files: withFlag(folder.files, "several_answers", true), isEdited: true };
}

function workOf(problem: string, read: Reader): Partial<Work> {
  const programs: Record<string, Source> = {};
  for (const [title, stem] of Object.entries(STEMS)) {
    const source: Source = { language: read(`${problem}/${title}`) ?? "", texts: {} };
    for (const language of ["JavaScript", "Python"]) {
      const text = read(`${problem}/${title}/${language}`);
      if (text !== null) source.texts[language] = text;
    }
    programs[stem] = source;
  }
  return { ...(problem === "own" && folderOf(read)), problem, programs };
}

/** A problem's old keys go only once `store` has kept all that they hold. */
export function migrate(store: (work: Partial<Work>) => boolean): void {
  const sharedKeys = keysAfter("localStorage", "").filter((key) => OLD_KEY.test(key));
  const ownKeys = keysAfter("sessionStorage", "work/").filter((key) => OLD_KEY.test(key));
  for (const problem of new Set([...sharedKeys, ...ownKeys].map(problemOf))) {
    const isIts = (key: string) => problemOf(key) === problem;
    const readers = sharedKeys.some(isIts) ? [shared, thisTabs] : [thisTabs];
    const versions = new Set(readers.map((read) => JSON.stringify(workOf(problem, read))));
    const stored = [...versions].map((version) => store(JSON.parse(version) as Partial<Work>));
    if (stored.includes(false)) continue;
    for (const key of sharedKeys.filter(isIts)) forget("localStorage", key);
    for (const key of ownKeys.filter(isIts)) forget("sessionStorage", `work/${key}`);
  }
}
