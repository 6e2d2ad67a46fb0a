/** The licences of all that is built into the page. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const LICENCES = {
  ffwd: "../LICENSE",
  "CodeMirror and Lezer": "node_modules/@codemirror/view/LICENSE",
  acorn: "node_modules/acorn/LICENSE",
  "abort-controller": "node_modules/abort-controller/LICENSE",
  "base64-js": "node_modules/base64-js/LICENSE",
  buffer: "node_modules/buffer/LICENSE",
  events: "node_modules/events/LICENSE",
  ieee754: "node_modules/ieee754/LICENSE",
  "node-inspect-extracted": "node_modules/node-inspect-extracted/LICENSE",
  "readable-stream": "node_modules/readable-stream/LICENSE",
  "safe-buffer": "node_modules/safe-buffer/LICENSE",
  string_decoder: "node_modules/string_decoder/LICENSE",
  "cmark-gfm": "../build-sources/cmark-gfm/COPYING",
  libyaml: "../build-sources/libyaml/License",
  PCRE2: "../build-sources/pcre2/LICENCE",
  gumbo: "../build-sources/gumbo-parser/doc/COPYING",
  zlib: "../build-sources/zlib/LICENSE",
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
