/** Builds each edition of the page as one file that holds everything. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type Plugin, build, defineConfig } from "vite";
import { nodeNames } from "./node-names.ts";
import { notices } from "./notices.ts";
import { pythonFiles } from "./src/python-files.ts";

const here = (path: string) => resolve(import.meta.dirname, path);
const read = (path: string) => readFileSync(here(path), "utf8");

/** The source of a worker, with all that it imports. */
async function bundle(worker: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [nodeNames],
    resolve: { alias: [{ find: /^process\/$/, replacement: here("src/workers/node/ticks.ts") }] },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: here(`src/workers/${worker}.ts`) },
    },
  });
  if (!("output" in built)) throw new Error(`the worker ${worker} was not built`);
  return built.output[0].code;
}

const workers: Plugin = {
  name: "workers",
  resolveId: (id) => (id.startsWith("worker:") ? `\0${id}` : null),
  async load(id) {
    if (!id.startsWith("\0worker:")) return null;
    return `export default ${JSON.stringify(await bundle(id.slice("\0worker:".length)))}`;
  },
};

function pack(name: string, content: string | Buffer): string {
  const packed = gzipSync(content, { level: 9 }).toString("base64");
  return `<script type="application/gzip" data-file="${name}">${packed}</script>\n`;
}

const packFile = (path: string) => pack(basename(path), readFileSync(here(path)));

/** The policy lets nothing leave the page, and no script run in it but ours. Only workers use eval. */
function page(script: string, packed: string, withPython: boolean): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval' data:; worker-src data:; connect-src data:; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  const parts: Record<string, string> = {
    head: `<meta http-equiv="Content-Security-Policy" content="${policy}" /><style>${read("src/style.css")}</style>`,
    notices: notices(withPython).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    body: `${packed}<script type="module">${script}</script>`,
  };
  return read("index.html").replace(/<!-- (\w+) -->/g, (_, name: string) => parts[name] ?? "");
}

const editions: Plugin = {
  name: "editions",
  enforce: "post",
  async generateBundle(_, chunks) {
    const common =
      packFile("../build-wasm/ffwd.wasm") + pack("javascript.js", await bundle("javascript"));
    const python =
      pack("python.js", await bundle("python")) +
      pythonFiles.map((name) => packFile(`node_modules/pyodide/${name}`)).join("");
    for (const [name, chunk] of Object.entries(chunks)) {
      if (chunk.type !== "chunk") continue;
      const script = chunk.code.replace(/<(?=\/script|!--)/gi, "\\x3c");
      Reflect.deleteProperty(chunks, name);
      this.emitFile({ type: "asset", fileName: "ffwd.html", source: page(script, common, false) });
      this.emitFile({
        type: "asset",
        fileName: "ffwd-python.html",
        source: page(script, common + python, true),
      });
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
