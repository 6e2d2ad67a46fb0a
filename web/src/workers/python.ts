/** Runs a user's Python in Pyodide, whose files come from the page itself. */
import type { PyodideAPI, loadPyodide } from "pyodide";
import type { Load, Run } from "../messages";
import { Capture } from "./capture";
import harness from "./harness.py?raw";

type Options = Required<NonNullable<Parameters<typeof loadPyodide>[0]>>;

let python: PyodideAPI;
let capture = new Capture();

async function start(files: Load["files"]): Promise<void> {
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
  python = await loader.loadPyodide({
    indexURL: "file:///pyodide/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: runtime.default,
  });
  python.setStdout({ write: (bytes) => (capture.write(bytes), bytes.length) });
  python.setStderr({
    write: (bytes) => (capture.writeError(new TextDecoder().decode(bytes)), bytes.length),
  });
  python.runPython(harness);
}

async function serve(question: Load | Run): Promise<void> {
  if ("source" in question) {
    await start(question.files);
    python.FS.writeFile("/program.py", question.source);
    return capture.report(!python.runPython("compiles()"));
  }
  python.FS.writeFile("/input", question.input);
  capture = new Capture(question.outputLimit);
  const succeeded = python.runPython("run()") as boolean;
  capture.unread = python.runPython("is_unread()") as boolean;
  capture.report(!succeeded);
}

onmessage = (event: MessageEvent<Load | Run>) => {
  serve(event.data).catch((error: unknown) => {
    capture.writeError(`Python itself stopped: ${String(error)}\n`);
    capture.report(true, true);
  });
};
