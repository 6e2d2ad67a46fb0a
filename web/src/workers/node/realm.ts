/** The worker's built-in objects, as each run must find them. A new worker for every run would
 * take a hundred times as long as putting them back. */
import names from "node-names";

const { deleteProperty, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } =
  Reflect;

const SHARED_WITH_NODE = [
  "AbortController",
  "AbortSignal",
  "Event",
  "EventTarget",
  "TextDecoder",
  "TextEncoder",
  "URL",
  "URLSearchParams",
  "atob",
  "btoa",
  "performance",
  "queueMicrotask",
  "structuredClone",
];

interface Original {
  object: object;
  prototype: object | null;
  isExtensible: boolean;
  properties: Map<string | symbol, PropertyDescriptor>;
}

/** Node.js has no `self`, `name` or `postMessage`. */
function hideTheBrowser(): void {
  const kept = new Set([...names.language, ...SHARED_WITH_NODE]);
  let scope: object | null = globalThis;
  for (; scope && scope !== EventTarget.prototype; scope = getPrototypeOf(scope))
    for (const name of Object.getOwnPropertyNames(scope))
      if (!kept.has(name)) deleteProperty(scope, name);
}

/** Any object, or a class; a plain method has nothing that programs change. */
const isHolder = (value: unknown): value is object =>
  typeof value === "function" ? Object.hasOwn(value, "prototype") : Object(value) === value;

const isSame = (one: PropertyDescriptor, other: PropertyDescriptor | undefined) =>
  other !== undefined &&
  Object.is(one.value, other.value) &&
  one.writable === other.writable &&
  Reflect.get(one, "get") === Reflect.get(other, "get");

function restore({ object, prototype, isExtensible, properties }: Original): boolean {
  if (getPrototypeOf(object) !== prototype) return false;
  if (Reflect.isExtensible(object) !== isExtensible) return false;
  for (const key of ownKeys(object))
    if (!properties.has(key) && !deleteProperty(object, key)) return false;
  for (const [key, property] of properties) {
    if (isSame(property, getOwnPropertyDescriptor(object, key))) continue;
    if (!defineProperty(object, key, property)) return false;
  }
  return true;
}

export class Realm {
  private readonly originals: Original[] = [];

  constructor(libraries: unknown[]) {
    hideTheBrowser();
    const unnamed = [[].values(), new Map().values(), new Set().values(), (function* () {})()];
    const found = new Set<unknown>([globalThis, ...libraries, ...unnamed]);
    for (const object of found) {
      if (!isHolder(object)) continue;
      const original: Original = {
        object,
        prototype: getPrototypeOf(object),
        isExtensible: Reflect.isExtensible(object),
        properties: new Map(),
      };
      found.add(original.prototype);
      for (const key of ownKeys(object)) {
        const property = getOwnPropertyDescriptor(object, key) ?? {};
        original.properties.set(key, property);
        found.add(property.value);
      }
      this.originals.push(original);
    }
  }

  /** False if something cannot be put back, and the worker is then spent. */
  restore(): boolean {
    let restored = 0;
    // A program may have changed how arrays are walked, and then none would be.
    for (const original of this.originals) restored += Number(restore(original));
    return restored === this.originals.length;
  }
}
