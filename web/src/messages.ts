/** What the page and its workers say to each other. */
import type { Bytes } from "./bytes";

/** The texts of a problem folder, by their paths in it. */
export type Files = Record<string, string>;

/** web/front.c has the tools, and the members of each. */
export type Request = Record<string, string | Files>;

export type EngineQuestion =
  { packedWasm: string } | { request: Request; input: Bytes; output: Bytes };

export interface EngineAnswer {
  done: boolean;
  bytes: Bytes;
  milliseconds: number;
}

/** Each has an Outcome for its answer. A status other than 0 means that the step failed. */
export type RunnerQuestion =
  | { step: "start"; files: Record<string, ArrayBuffer> }
  | { step: "compile"; source: string }
  | { step: "run"; input: Bytes; outputLimit: number }
  /** Undoes all that the last run did. */
  | { step: "tidy" };

export interface Outcome {
  status: number;
  output: Bytes;
  outputBytes: number;
  errors: string;
  unread: boolean;
  milliseconds: number;
  /** It was stopped at the time limit. */
  late: boolean;
  /** What the page could not offer, as a sentence; or "". The rest then says nothing. */
  limit: string;
}

export const outcomeOf = (known: Partial<Outcome>): Outcome => ({
  status: 0,
  output: new Uint8Array(),
  outputBytes: 0,
  errors: "",
  unread: false,
  milliseconds: 0,
  late: false,
  limit: "",
  ...known,
});

export const STACK_LIMIT =
  "the page's stack is smaller than a judge's, and the recursion, deep or endless, used it up";
export const MEMORY_LIMIT = "the program used up the memory that the browser allows";
export const FILE_LIMIT = "the page has no files, but only standard input and output";
