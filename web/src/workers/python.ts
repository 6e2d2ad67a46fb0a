/** Runs a user's Python in Pyodide, whose files come from the page itself. Between runs its whole
 * memory is put back, so each starts as a new process would. */
import type { PyodideAPI, loadPyodide } from "pyodide";
import { FILE_LIMIT, MEMORY_LIMIT, STACK_LIMIT } from "../messages";
import { type Capture, serve } from "./capture";
import harness from "./harness.py?raw";

type Options = Required<NonNullable<Parameters<typeof loadPyodide>[0]>>;

interface Runtime {
  _module: {
    HEAPU8: Uint8Array;
    _sbrk(increment: number): number;
    _emscripten_stack_get_end(): number;
    _emscripten_stack_get_base(): number;
  };
}

const LIMITS: Record<string, string> = {
  file: FILE_LIMIT,
  memory: MEMORY_LIMIT,
  stack: STACK_LIMIT,
};

let python: PyodideAPI & Runtime;
let capture: Capture;
let withoutProgram: Uint8Array;
let beforeRun: Uint8Array;

const copyMemory = () => python._module.HEAPU8.slice(0, python._module._sbrk(0));

/** The stack is much of it, and is empty between calls. */
function restoreMemory(copy: Uint8Array): void {
  const { _module: runtime } = python;
  const afterStack = runtime._emscripten_stack_get_base();
  runtime.HEAPU8.set(copy.subarray(0, runtime._emscripten_stack_get_end()));
  runtime.HEAPU8.set(copy.subarray(afterStack), afterStack);
}

async function start(files: Record<string, ArrayBuffer>): Promise<void> {
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const load = (name: string): Promise<unknown> =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text(name))}`);
  globalThis.fetch = (url) => {
    const name = (url instanceof Request ? url.url : url.toString()).replace(/.*\//, "");
    return Promise.resolve(
      new Response(files[name], { headers: { "Content-Type": "application/wasm" } }),
    );
  };
  const loader = (await load("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const runtime = (await load("pyodide.asm.mjs")) as { default: Options["createPyodideModule"] };
  python = (await loader.loadPyodide({
    indexURL: "file:///pyodide/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: runtime.default,
  })) as typeof python;
  python.setStdout({ write: (bytes) => (capture.write(bytes), bytes.length) });
  python.setStderr({
    write: (bytes) => (capture.writeError(new TextDecoder().decode(bytes)), bytes.length),
  });
  python.runPython(harness);
  beforeRun = withoutProgram = copyMemory();
}

function compile(source: string): void {
  restoreMemory(withoutProgram);
  python.FS.writeFile("/program.py", source);
  const compiles = python.runPython("compiles()") as boolean;
  beforeRun = copyMemory();
  capture.report({ status: compiles ? 0 : 1 });
}

function run(input: Uint8Array): void {
  python.FS.writeFile("/input", input);
  try {
    const [status, unread, limit] = JSON.parse(python.runPython("run()") as string) as [
      number,
      boolean,
      string,
    ];
    capture.unread = unread;
    capture.report({ status, limit: LIMITS[limit] ?? limit });
  } catch (error) {
    if (!/call stack size|too much recursion/.test(String(error))) throw error;
    capture.report({ status: 1, limit: STACK_LIMIT });
  }
}

serve(async (question, present) => {
  capture = present;
  switch (question.step) {
    case "start":
      return start(question.files);
    case "compile":
      return compile(question.source);
    case "run":
      return run(question.input);
    case "tidy":
      restoreMemory(beforeRun);
      python.runPython("tidy_files()");
  }
});
