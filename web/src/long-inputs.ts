/** Inputs that are too long for a link. The link then names one that this browser keeps. */
import type { Bytes } from "./bytes";
import { warnOfStorage } from "./storage";

const MOST_KEPT = 12;
const STORE = "inputs";

/** Names sort by age. One visit keeps one input for each problem. */
const visit = `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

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

/** Leaving the page would drop these writes, so the browser asks first. */
let unfinishedWrites = 0;
addEventListener("beforeunload", (event) => {
  if (unfinishedWrites > 0) event.preventDefault();
});

async function put(name: string, bytes: Bytes): Promise<void> {
  const store = await open("readwrite");
  const { transaction } = store;
  store.put(bytes, name);
  transaction.commit(); // Otherwise the browser waits to hear from the page again.
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
}

async function dropOldestExcept(name: string): Promise<void> {
  const store = await open("readwrite");
  for (const old of (await resultOf(store.getAllKeys())).slice(0, -MOST_KEPT))
    if (old !== name) store.delete(old);
}

/** Gives its name. */
export function keepInput(problem: string, bytes: Bytes): string {
  const name = `${visit}-${problem}`;
  unfinishedWrites++;
  put(name, bytes)
    .finally(() => unfinishedWrites--)
    .then(() => dropOldestExcept(name))
    .catch(() => warnOfStorage("this input"));
  return name;
}

/** Undefined in another browser, or once newer inputs have taken its place. */
export function recallInput(name: string): Promise<Bytes | undefined> {
  return open("readonly")
    .then((store) => resultOf(store.get(name) as IDBRequest<Bytes | undefined>))
    .catch(() => undefined);
}
