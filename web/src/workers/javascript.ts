/** Runs a user's JavaScript with the parts of Node.js that contest solutions use. */
import type { Load, Run } from "../messages";
import { Capture } from "./capture";

type Listener = (text?: string) => void;

const NAMES = ["require", "process", "console", "module"];
const LINES_BEFORE_SOURCE = 2; // that `new Function` adds
const encoder = new TextEncoder();
let program: (...node: unknown[]) => unknown;
let capture = new Capture();

class Exit extends Error {}

function fail(error: unknown): void {
  if (error instanceof Exit) return;
  const line = error instanceof Error && /(?:<anonymous>|Function):(\d+):/.exec(error.stack ?? "");
  capture.writeError(
    `${String(error)}${line ? `\n  at line ${Number(line[1]) - LINES_BEFORE_SOURCE}` : ""}\n`,
  );
  capture.report(true);
}

/** A stream's events come once the program's own code has returned, as in Node. */
function stream(event: string, pieces: () => string[], later: (() => void)[]): object {
  const listeners: Record<string, Listener[] | undefined> = {};
  let closed = false;
  later.push(() => {
    for (const piece of listeners[event] ? pieces() : [])
      for (const listener of closed ? [] : (listeners[event] ?? [])) listener(piece);
    for (const listener of [...(listeners.end ?? []), ...(listeners.close ?? [])]) listener();
  });
  const self = {
    fd: 0,
    on: (name: string, listener: Listener) => ((listeners[name] ??= []).push(listener), self),
    close: () => (closed = true),
    resume: () => self,
    setEncoding: () => self,
    async *[Symbol.asyncIterator]() {
      yield* await Promise.resolve(pieces());
    },
  };
  return self;
}

function nodeFor(input: string, later: (() => void)[]): unknown[] {
  const read = () => ((capture.unread = false), input);
  const write = (text: unknown) =>
    capture.write(text instanceof Uint8Array ? text : encoder.encode(String(text)));
  const line = (values: unknown[]) => values.map(String).join(" ") + "\n";
  const modules: Record<string, object | undefined> = {
    fs: {
      readFileSync(path: unknown): string {
        if (path === 0 || path === "/dev/stdin") return read();
        throw new Error(`there are no files here, such as ${String(path)}`);
      },
      writeSync: (file: number, text: string) =>
        file === 1 ? write(text) : capture.writeError(text),
    },
    readline: {
      createInterface: () => stream("line", () => read().split("\n").slice(0, -1), later),
    },
  };
  function require(name: string): object {
    const found = modules[name.replace("node:", "")];
    if (!found) throw new Error(`the page has only the modules fs and readline, not ${name}`);
    return found;
  }
  const process = {
    stdin: stream("data", () => [read()], later),
    stdout: { write },
    stderr: { write: (text: string) => capture.writeError(text) },
    env: {},
    exit(status = 0): never {
      capture.report(status !== 0);
      throw new Exit();
    },
  };
  const console = {
    log: (...values: unknown[]) => write(line(values)),
    error: (...values: unknown[]) => capture.writeError(line(values)),
  };
  const module = { exports: {} };
  return [Object.assign(require, { main: module }), process, console, module];
}

/** A new task begins only when every promise that can settle has. */
function settled(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

async function serve(question: Load | Run): Promise<void> {
  if ("source" in question) {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is the point
    program = new Function(...NAMES, `{${question.source}\n}`) as typeof program;
    return;
  }
  const later: (() => void)[] = [];
  capture = new Capture(question.outputLimit);
  capture.unread = true;
  program(...nodeFor(new TextDecoder().decode(question.input), later));
  for (const deliver of later) deliver();
  await settled();
  await settled(); // a rejection that nobody handled is announced in a task of its own
}

onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};
onmessage = (event: MessageEvent<Load | Run>) => {
  serve(event.data).then(() => capture.report(false), fail);
};
