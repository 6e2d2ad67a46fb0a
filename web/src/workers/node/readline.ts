/** Node.js's modules `readline` and `readline/promises`, for an input that is no terminal. */
import { EventEmitter } from "events";
import { Readable } from "readable-stream";

interface Output {
  write(text: string): unknown;
}

type Setup = Readable | { input: Readable; output?: Output; prompt?: string };

export class Interface extends EventEmitter {
  closed = false;
  readonly input: Readable;
  private readonly output: Output | undefined;
  private promptText: string;
  private partial = "";
  private answer: ((line: string) => void) | undefined;
  private lines: AsyncIterator<string> | undefined;

  constructor(setup: Setup, output?: Output) {
    super();
    const options = "input" in setup ? setup : { input: setup, output };
    this.input = options.input;
    this.output = options.output;
    this.promptText = options.prompt ?? "> ";
    const take = (chunk: unknown) => this.take(String(chunk));
    const finish = () => {
      if (this.partial) this.emit("line", this.partial);
      this.close();
    };
    this.input.on("data", take).on("end", finish).resume();
    this.once("close", () => this.input.off("data", take).off("end", finish));
  }

  /** All the lines of a chunk come at once, even after `close`, and one that nobody waits for is
   * lost. Programs that rely on more fail on a judge too. */
  private take(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.partial + (lines[0] ?? "");
    this.partial = lines.pop() ?? "";
    for (const line of lines) {
      const { answer } = this;
      this.answer = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    }
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw new Error("readline was closed");
    this.output?.write(query);
    this.answer ??= rest.at(-1) as (line: string) => void;
    return this.resume();
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    if (this.lines) return this.lines;
    const queue = new Readable({ objectMode: true, read() {} });
    this.on("line", (line) => this.closed || queue.push(line));
    this.on("close", () => queue.push(null));
    return (this.lines = queue[Symbol.asyncIterator]() as AsyncIterator<string>);
  }
}

export class PromisingInterface extends Interface {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

export const readlineOf = (Kind: typeof Interface): object => ({
  Interface: Kind,
  createInterface: (setup: Setup, output?: Output) => new Kind(setup, output),
});
