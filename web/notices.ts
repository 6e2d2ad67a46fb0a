/** The licences of all that is built into the page. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const LICENCES = {
  ffwd: "../LICENSE",
  "CodeMirror and Lezer": "node_modules/@codemirror/view/LICENSE",
  jansson: "../build-sources/jansson/LICENSE",
  "wasi-libc": "/usr/share/doc/wasi-libc/copyright",
};

const PYTHON = `==== Pyodide and Python ====

Pyodide is included unchanged, under the Mozilla Public License 2.0 (mozilla.org/MPL/2.0). Its
source is at github.com/pyodide/pyodide. It holds CPython, copyright the Python Software
Foundation, under the PSF License (docs.python.org/3/license.html).
`;

export function notices(withPython: boolean): string {
  const texts = Object.entries(LICENCES).map(
    ([name, path]) =>
      `==== ${name} ====\n\n${readFileSync(resolve(import.meta.dirname, path), "utf8")}`,
  );
  return [...texts, withPython ? PYTHON : ""].join("\n");
}
