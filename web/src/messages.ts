/** What the page and its workers say to each other. */
import type { Bytes } from "./bytes";

/** web/front.c has the tools, and the members of each. */
export type Request = Record<string, string>;

export type EngineQuestion =
  { wasm: ArrayBuffer } | { request: Request; input: Bytes; output: Bytes };

export interface EngineAnswer {
  done: boolean;
  bytes: Bytes;
  milliseconds: number;
}

export interface Load {
  source: string;
  files: Record<string, ArrayBuffer>;
}

export interface Run {
  input: Bytes;
  outputLimit: number;
}

/** To a Load, `failed` means that the program does not compile. */
export interface Outcome {
  output: Bytes;
  outputBytes: number;
  errors: string;
  failed: boolean;
  unread: boolean;
  milliseconds: number;
  /** The worker cannot run anything more. */
  spent: boolean;
}
