/** What a program can reach by name: the globals, and the modules of `require`. Whatever else
 * Node.js has is there too, but only to say that the page lacks it. */
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import names from "node-names";
import * as stream from "readable-stream";
import { fsFor } from "./fs";
import type { Loop } from "./loop";
import { Interface, PromisingInterface, readlineOf } from "./readline";
import type { Streams } from "./streams";
import { nextTick } from "./ticks";

/** All runs share these. */
export const LIBRARIES = [Buffer, EventEmitter, stream.Readable, PromisingInterface, inspect];

export interface Host {
  streams: Streams;
  loop: Loop;
  exit(status: unknown): never;
  lack(what: string): never;
}

export type Process = EventEmitter & { exitCode?: unknown };

const now = performance.now.bind(performance);

/** A function may be taken, and only calling it meets the limit. */
function completed<Part extends object>(name: string, part: Part, host: Host): Part {
  for (const [member, isFunction] of Object.entries(names.members[name] ?? {})) {
    if (member in part) continue;
    function lack(): never {
      return host.lack(`${name}.${member}`.replace("globalThis.", ""));
    }
    const set = (value: unknown) =>
      Reflect.defineProperty(part, member, { value, writable: true, configurable: true });
    Reflect.defineProperty(part, member, {
      configurable: true,
      get: isFunction ? () => lack : lack,
      set,
    });
  }
  return part;
}

function consoleFor({ streams }: Host): object {
  const printer =
    (file: 1 | 2) =>
    (...values: unknown[]) =>
      void streams.write(file, `${format(...values)}\n`);
  const starts = new Map<string, number>();
  function timeLog(label = "default", ...values: unknown[]): void {
    const start = starts.get(label);
    if (start !== undefined) printer(1)(`${label}: ${(now() - start).toFixed(3)}ms`, ...values);
  }
  return {
    time: (label = "default") => void starts.set(label, now()),
    timeLog,
    timeEnd(label = "default"): void {
      timeLog(label);
      starts.delete(label);
    },
    log: printer(1),
    info: printer(1),
    debug: printer(1),
    error: printer(2),
    warn: printer(2),
    trace: printer(2),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) printer(2)("Assertion failed", ...values);
    },
  };
}

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const passed = Math.round(now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

function processFor(host: Host): Process {
  const process: Process = Object.assign(new EventEmitter(), {
    stdin: host.streams.readable(),
    stdout: host.streams.writable(1),
    stderr: host.streams.writable(2),
    argv: ["node", "/program.js"],
    env: {},
    platform: "linux",
    exitCode: undefined,
    nextTick,
    exit: (status: unknown) => host.exit(status ?? process.exitCode),
    uptime: () => now() / 1000,
    hrtime: Object.assign((since?: [number, number]) => hrtime(since), {
      bigint: () => BigInt(Math.round(now() * 1e6)),
    }),
  });
  return completed("process", process, host);
}

function assertModule(): object {
  function assert(holds: unknown, message: unknown = "the assertion is false"): void {
    if (!holds) throw Object.assign(new Error(String(message)), { name: "AssertionError" });
  }
  return Object.assign(assert, {
    ok: assert,
    equal: (one: unknown, other: unknown, message?: unknown) => assert(one == other, message),
    strictEqual: (one: unknown, other: unknown, message?: unknown) =>
      assert(Object.is(one, other), message),
  });
}

function requireFor(host: Host, process: Process, console: object): (name: string) => unknown {
  const makers: Record<string, () => object> = {
    assert: assertModule,
    buffer: () => ({ Buffer }),
    console: () => console,
    events: () => EventEmitter,
    fs: () => fsFor(host.streams, host.loop),
    os: () => ({ EOL: "\n" }),
    perf_hooks: () => ({ performance }),
    process: () => process,
    readline: () => ({ ...readlineOf(Interface), promises: require("readline/promises") }),
    "readline/promises": () => readlineOf(PromisingInterface),
    stream: () => ({ Readable: stream.Readable }),
    timers: () => ({ ...host.loop.functions }),
    util: () => ({ format, inspect, TextDecoder, TextEncoder }),
  };
  const made = new Map<string, object>();
  function require(typed: string): unknown {
    const name = typed.replace(/^node:/, "");
    const make = makers[name] ?? (name in names.members ? () => ({}) : undefined);
    if (!make) return host.lack(`the module ${typed}`);
    if (!made.has(name)) made.set(name, completed(name, make(), host));
    return made.get(name);
  }
  return require;
}

/** Adds Node.js's globals to the worker's, and gives the arguments of a CommonJS file. */
export function furnish(host: Host): { process: Process; parameters: unknown[] } {
  const process = processFor(host);
  const console = completed("console", consoleFor(host), host);
  Object.assign(globalThis, host.loop.functions, { global: globalThis, process, console, Buffer });
  completed("globalThis", globalThis, host);
  const module = { exports: {} };
  const require = Object.assign(requireFor(host, process, console), { main: module });
  return { process, parameters: [module.exports, require, module, "/program.js", "/"] };
}
