/** The module "node-names", which lets the JavaScript runner tell what Node.js has and the page
 * lacks from what is a program's own mistake. */
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import type { Plugin } from "vite";

/** Programs often take these in without using them. Any other is a limit as soon as it is. */
const MODULES = [
  "assert",
  "buffer",
  "child_process",
  "console",
  "crypto",
  "fs",
  "http",
  "os",
  "path",
  "perf_hooks",
  "process",
  "readline",
  "readline/promises",
  "stream",
  "timers",
  "util",
];

function membersOf(object: object, names = Object.keys(object)): Record<string, boolean> {
  const isFunction = (name: string) =>
    typeof Reflect.getOwnPropertyDescriptor(object, name)?.value === "function";
  const members = names.filter((name) => !name.startsWith("_")).sort();
  return Object.fromEntries(members.map((name) => [name, isFunction(name)]));
}

function list(): object {
  const require = createRequire(import.meta.url);
  return {
    language: runInNewContext("Object.getOwnPropertyNames(globalThis)") as string[],
    members: {
      ...Object.fromEntries(MODULES.map((name) => [name, membersOf(require(name) as object)])),
      globalThis: membersOf(globalThis, Object.getOwnPropertyNames(globalThis)),
    },
  };
}

export const nodeNames: Plugin = {
  name: "node-names",
  resolveId: (id) => (id === "node-names" ? `\0${id}` : null),
  load: (id) => (id === "\0node-names" ? `export default ${JSON.stringify(list())}` : null),
};
