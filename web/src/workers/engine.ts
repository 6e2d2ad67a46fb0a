/** ffwd's C, as WebAssembly. */
import type { Bytes } from "../bytes";
import type { EngineAnswer, EngineQuestion, Request } from "../messages";
import { unpack } from "../packed";

interface Front {
  memory: WebAssembly.Memory;
  _initialize(): void;
  page_resize(buffer: number, length: number): number;
  page_call(): number;
  page_bytes(buffer: number): number;
  page_length(buffer: number): number;
}

const REPLY = 3;
const NO_SUCH_FILE_NUMBER = 8;
const encoder = new TextEncoder();
let loaded: Promise<void>;
let module: WebAssembly.Module;
let front: Front;

/** The C library names a few system calls, but the tools make none. */
function start(): void {
  const system = new Proxy({}, { get: () => () => NO_SUCH_FILE_NUMBER });
  front = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system })
    .exports as unknown as Front;
  front._initialize();
}

function call(request: Request, input: Bytes, output: Bytes): EngineAnswer {
  const began = performance.now();
  for (const [buffer, bytes] of [
    encoder.encode(JSON.stringify(request)),
    input,
    output,
  ].entries()) {
    const at = front.page_resize(buffer, bytes.length) >>> 0;
    if (!at) throw new Error("out of memory");
    new Uint8Array(front.memory.buffer).set(bytes, at);
  }
  const done = front.page_call() !== 0;
  const reply = new Uint8Array(
    front.memory.buffer,
    front.page_bytes(REPLY) >>> 0,
    front.page_length(REPLY),
  );
  return { done, bytes: reply.slice(), milliseconds: performance.now() - began };
}

async function load(packedWasm: string): Promise<void> {
  module = new WebAssembly.Module(await unpack(packedWasm));
  start();
}

async function answer(request: Request, input: Bytes, output: Bytes): Promise<EngineAnswer> {
  await loaded;
  try {
    return call(request, input, output);
  } catch (error) {
    start();
    const fault = JSON.stringify({ message: String(error), line: 0, column: 0, file: "" });
    return { done: false, bytes: encoder.encode(fault), milliseconds: 0 };
  }
}

/** The first message has no answer. The others wait for it, in their order. */
onmessage = async ({ data }: MessageEvent<EngineQuestion>) => {
  if ("packedWasm" in data) return void (loaded = load(data.packedWasm)).catch(reportError);
  const reply = await answer(data.request, data.input, data.output);
  postMessage(reply, { transfer: [reply.bytes.buffer] });
};
