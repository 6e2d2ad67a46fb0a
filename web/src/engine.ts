/** Calls to ffwd's tools, which run in a worker so that the page never waits. */
import source from "worker:engine";
import { type Bytes, decode } from "./bytes";
import { Helper } from "./helper";
import type { EngineAnswer, EngineQuestion, Request } from "./messages";
import { packed } from "./packed";

export class Fault extends Error {
  constructor(
    message: string,
    /** From 1, or 0 if it has no one place. */
    readonly line = 0,
    readonly column = 0,
    /** Of a folder, from its top; or "". */
    readonly file = "",
  ) {
    super(line ? `Line ${line}, column ${column}: ${message}` : message);
  }

  /** With the box that it is about, unless that is the layout's. */
  get withPlace(): string {
    const [, sample, ending] = /^samples\/(\d+)\.(\w+)$/.exec(this.file) ?? [];
    if (sample) return `Sample ${sample} ${ending === "in" ? "input" : "answer"}: ${this.message}`;
    return this.file === "problem.yaml" ? `Settings: ${this.message}` : this.message;
  }
}

class Cancelled extends Fault {
  constructor() {
    super("the work was cancelled");
  }
}

/** For `.catch`: a fault becomes a result, and anything else stays an error. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}

export interface Task {
  name: string;
  title: string;
  seconds: number;
  families: { name: string; purpose: string }[];
  subtasks: { name: string; text: string }[];
  size: number;
}

export interface Problem extends Task {
  summary: string;
  sample: string;
  questions: { name: string; usage: string; summary: string }[];
  units: { process: string; method: string };
}

export interface Prose {
  solution: string;
  /** These are our own HTML. */
  statement: string;
  hints: string[];
  editorial: string;
}

const NOTHING = new Uint8Array();
const PATIENCE_MILLISECONDS = 400;

/** A data: URL works from file://. */
function startWorker(): Helper<EngineQuestion, EngineAnswer> {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
    type: "module",
  });
  const helper = new Helper<EngineQuestion, EngineAnswer>(worker);
  worker.onerror = (event) => helper.end(new Error(event.message || "a worker failed"));
  worker.postMessage({ packedWasm: packed("ffwd.wasm") } satisfies EngineQuestion);
  return helper;
}

export class Engine {
  /** Hears when a call has taken long enough to notice, and when none is left. */
  whenSlow: (isSlow: boolean) => unknown = () => {};
  private helper = startWorker();
  private patience: ReturnType<typeof setTimeout> | undefined;

  async call(
    request: Request,
    input: Bytes = NOTHING,
    output: Bytes = NOTHING,
  ): Promise<EngineAnswer> {
    this.patience ??= setTimeout(() => this.whenSlow(true), PATIENCE_MILLISECONDS);
    const answer = await this.helper.ask({ request, input, output }).finally(() => this.rest());
    if (answer.done) return answer;
    const { message, line, column, file } = JSON.parse(decode(answer.bytes)) as Fault;
    throw new Fault(message, line, column, file.replace(/^[^/]*\//, ""));
  }

  async text(request: Request, input?: Bytes, output?: Bytes): Promise<string> {
    return decode((await this.call(request, input, output)).bytes);
  }

  async json<Reply>(request: Request, input?: Bytes): Promise<Reply> {
    return JSON.parse(await this.text(request, input)) as Reply;
  }

  /** For a quick call that the page cannot do without, and that may be queued behind a long one. */
  insist<Reply>(request: Request): Promise<Reply> {
    return this.json<Reply>(request).catch((error: unknown) => {
      if (error instanceof Cancelled) return this.insist<Reply>(request);
      throw error;
    });
  }

  /** Every call that is under way ends with a fault. */
  cancel(): void {
    if (!this.helper.isBusy) return;
    this.helper.end(new Cancelled());
    this.helper = startWorker();
  }

  end(): void {
    this.helper.end();
  }

  private rest(): void {
    if (this.helper.isBusy) return;
    clearTimeout(this.patience);
    this.patience = undefined;
    this.whenSlow(false);
  }
}

/** For everything but tests of programs, which each have their own. */
export const engine = new Engine();
