/** Inputs that are too long for a link. Each is a record in the browser's database, which the link
 * names. A tab writes over only one that it made, and that no other tab has opened. */
import type { Bytes } from "./bytes";
import {
  announceChange,
  forget,
  newId,
  noteStored,
  recall,
  recallJson,
  remember,
  underWay,
} from "./storage";

const STORE = "inputs";

/** The rest is in its id, which is TIME-CHANCE-PROBLEM. */
interface About {
  name?: string;
  length?: number;
  isShared?: boolean;
}

export interface LongInput extends About {
  id: string;
  problem: string;
}

const aboutOf = (id: string) => (recallJson("localStorage", `input/${id}`) ?? {}) as About;

export function describeInput(id: string, about: About): void {
  remember("localStorage", `input/${id}`, JSON.stringify({ ...aboutOf(id), ...about }));
}

/** They are in the session only while the page is away, so a duplicate of the tab gets none. */
const madeHere = new Set(recallJson("sessionStorage", "inputs") as string[] | undefined);
forget("sessionStorage", "inputs");
addEventListener("pageshow", () => forget("sessionStorage", "inputs"));
addEventListener("pagehide", () =>
  remember("sessionStorage", "inputs", JSON.stringify([...madeHere])),
);

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the storage failed"));
  });
}

let database: Promise<IDBDatabase> | undefined;

async function open(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("ffwd");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = resultOf(opening);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

async function write(change: (store: IDBObjectStore) => void): Promise<void> {
  const store = await open("readwrite");
  const { transaction } = store;
  change(store);
  transaction.commit(); // Otherwise the browser waits to hear from the page again.
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
}

/** `edited` is the id of the input that this is an edit of, or "". Gives its own id. */
export function keepInput(problem: string, bytes: Bytes, edited: string): string {
  const id = madeHere.has(edited) && !aboutOf(edited).isShared ? edited : `${newId()}-${problem}`;
  const writing = write((store) => store.put(bytes, id));
  madeHere.add(id);
  underWay.add(writing);
  void writing
    .then(
      () => true,
      () => false,
    )
    .then((isStored) => {
      underWay.delete(writing);
      noteStored(id, isStored);
      if (isStored) describeInput(id, { length: bytes.length });
      announceChange();
    });
  return id;
}

/** Undefined in another browser, or once it has been deleted. */
export async function recallInput(id: string): Promise<Bytes | undefined> {
  const bytes = await open("readonly")
    .then((store) => resultOf(store.get(id) as IDBRequest<Bytes | undefined>))
    .catch(() => undefined);
  if (bytes && !madeHere.has(id)) describeInput(id, { isShared: true });
  return bytes;
}

/** The id of the input that the problem was last given, or "" if that was not long. */
export const latestInput = (problem: string): string =>
  recall("localStorage", `latest/${problem}`) ?? "";

export function noteLatestInput(problem: string, id: string): void {
  remember("localStorage", `latest/${problem}`, id);
}

/** The latest first. */
export async function allInputs(): Promise<LongInput[]> {
  const ids = await open("readonly")
    .then((store) => resultOf(store.getAllKeys()) as Promise<string[]>)
    .catch(() => []);
  return ids.reverse().map((id) => ({ ...aboutOf(id), id, problem: id.replace(/.*-/, "") }));
}

export async function deleteInput({ id, problem }: LongInput): Promise<void> {
  await write((store) => store.delete(id));
  forget("localStorage", `input/${id}`);
  if (latestInput(problem) === id) noteLatestInput(problem, "");
  announceChange();
}
