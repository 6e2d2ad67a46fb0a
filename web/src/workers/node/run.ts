/** One run of a program, from its first line to its exit status. */
import { inspect } from "node-inspect-extracted";
import type { Bytes } from "../../bytes";
import { FILE_LIMIT, MEMORY_LIMIT, STACK_LIMIT } from "../../messages";
import type { Capture } from "../capture";
import { type Program, placeOf } from "./compile";
import { NoSuchFile } from "./fs";
import { Loop } from "./loop";
import { type Host, type Process, furnish } from "./modules";
import { Streams } from "./streams";

/** Unwinds a program whose run has been reported. */
class Ended extends Error {}

/** Each browser has its own words for these. */
function limitBehind(error: unknown): string {
  if (error instanceof NoSuchFile) return FILE_LIMIT;
  const message = error instanceof Error ? error.message : error;
  if (typeof message !== "string") return "";
  if (/call stack size|too much recursion/.test(message)) return STACK_LIMIT;
  return /out of memory|allocation (failed|size overflow)/i.test(message) ? MEMORY_LIMIT : "";
}

export class Run implements Host {
  readonly loop = new Loop();
  readonly streams: Streams;
  private process: Process | undefined;
  private isExiting = false;

  constructor(
    input: Bytes,
    private readonly capture: Capture,
  ) {
    this.streams = new Streams(input, capture, this.loop);
  }

  async play(program: Program): Promise<void> {
    const { process, parameters } = furnish(this);
    const fail = (error: unknown) => this.fail(error);
    const isOver = () => this.capture.isReported;
    this.process = process;
    for (const act of [
      () => program.apply(parameters[0], parameters),
      () => process.emit("beforeExit", process.exitCode ?? 0),
      () => this.exit(process.exitCode),
    ]) {
      this.loop.add(act);
      await this.loop.run(isOver, fail);
    }
  }

  exit(status: unknown): never {
    const { process } = this;
    if (process && !this.isExiting) {
      this.isExiting = true;
      process.exitCode = status;
      process.emit("exit", status ?? 0);
      status = process.exitCode;
    }
    this.capture.report({ status: Number(status ?? 0) & 0xff });
    throw new Ended();
  }

  lack(what: string): never {
    this.capture.report({ status: 1, limit: `the page does not have ${what}` });
    throw new Ended();
  }

  /** The error's line is the last, which is the one that a short report keeps. */
  fail(error: unknown): void {
    if (this.capture.isReported) return;
    const limit = limitBehind(error);
    try {
      if (!limit && this.process?.emit("uncaughtException", error)) return;
    } catch (another) {
      error = another;
    }
    const text = error instanceof Error ? String(error) : `uncaught ${inspect(error)}`;
    this.capture.writeError(`${placeOf(error)}${text}\n`);
    this.capture.report({ status: 1, limit });
  }
}
