/** Builds each edition of the page as one file that holds everything. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type Plugin, build, defineConfig } from "vite";
import { notices } from "./notices.ts";
import { pythonFiles } from "./src/python-files.ts";

const here = (path: string) => resolve(import.meta.dirname, path);
const read = (path: string) => readFileSync(here(path), "utf8");

const workers: Plugin = {
  name: "workers",
  resolveId: (id) => (id.startsWith("worker:") ? `\0${id}` : null),
  async load(id) {
    if (!id.startsWith("\0worker:")) return null;
    const input = here(`src/workers/${id.slice("\0worker:".length)}.ts`);
    const built = await build({
      configFile: false,
      logLevel: "warn",
      build: { write: false, modulePreload: false, rolldownOptions: { input } },
    });
    return "output" in built ? `export default ${JSON.stringify(built.output[0].code)}` : null;
  },
};

function pack(path: string): string {
  const packed = gzipSync(readFileSync(here(path)), { level: 9 }).toString("base64");
  return `<script type="application/gzip" data-file="${path.replace(/.*\//, "")}">${packed}</script>\n`;
}

/** The policy lets nothing leave the page, and no script run in it but ours. Only workers use eval. */
function page(script: string, withPython: boolean): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval' data:; worker-src data:; connect-src data:; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  const files = [
    "../build-wasm/ffwd.wasm",
    ...(withPython ? pythonFiles.map((name) => `node_modules/pyodide/${name}`) : []),
  ];
  const parts: Record<string, string> = {
    head: `<meta http-equiv="Content-Security-Policy" content="${policy}" /><style>${read("src/style.css")}</style>`,
    notices: notices(withPython).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    body: `${files.map(pack).join("")}<script type="module">${script}</script>`,
  };
  return read("index.html").replace(/<!-- (\w+) -->/g, (_, name: string) => parts[name] ?? "");
}

const editions: Plugin = {
  name: "editions",
  enforce: "post",
  generateBundle(_, bundle) {
    for (const [name, chunk] of Object.entries(bundle)) {
      if (chunk.type !== "chunk") continue;
      const script = chunk.code.replace(/<(?=\/script|!--)/gi, "\\x3c");
      Reflect.deleteProperty(bundle, name);
      this.emitFile({ type: "asset", fileName: "ffwd.html", source: page(script, false) });
      this.emitFile({ type: "asset", fileName: "ffwd-python.html", source: page(script, true) });
    }
  },
};

export default defineConfig({
  plugins: [workers, editions],
  build: {
    outDir: "../build-web",
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: "src/main.ts" },
  },
});
