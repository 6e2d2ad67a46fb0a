/**
 * Programs for one problem, "print the sum of n numbers", in the ways that people write them.
 * The real runtimes are the reference, so no program's output may depend on how fast it runs.
 */

const READ = `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const sum = a.reduce((x, y) => x + y);\n`;
const SOLVE = `const solve = (line) => console.log(line.trim().split(" ").map(Number).reduce((x, y) => x + y));\n`;
const LINES = `${SOLVE}const rl = require("readline").createInterface({ input: process.stdin });\n`;
const ALL = `${SOLVE}let all = ""; const go = () => solve(all.split("\\n")[1]);\n`;

export const javascript = [
  ...[
    "console.log(sum)",
    "console.log(BigInt(sum))",
    "console.log(String(BigInt(sum)))",
    "console.log(sum || -0)",
    "console.log([sum])",
    "console.log([...Array(30).keys()], { a: [1, { b: 'c' }] }, new Map([[1, 2n]]), null)",
    'console.log("%d", sum)',
    'console.log("%s %i %%", sum, 2.5)',
    "console.warn('x'); console.error(a); console.info(sum)",
    "console.log(sum); process.exitCode = 1",
    "console.log(sum); process.exitCode = 1; process.exit()",
    "console.log(sum); process.exit(256)",
    "console.log(sum); try { process.exit(0) } catch {} console.log(1); for (;;);",
    "process.on('exit', () => console.log(sum))",
    "process.on('beforeExit', () => console.log(sum))",
    "process.on('uncaughtException', () => console.log(sum)); null.x",
    "process.stdout.write(sum)",
    "process.stdout.write(`${sum}\\n`, () => process.exit(0))",
    "process.stdout.write(Buffer.from(String(sum)))",
    "require('fs').writeFileSync('/dev/stdout', String(sum))",
    "require('fs').writeSync(process.stdout.fd, sum + require('os').EOL)",
    "setTimeout(() => console.log(sum), 20)",
    "const timer = setInterval(() => { console.log(sum); clearInterval(timer) }, 1)",
    "setTimeout(() => console.log(1), 1e6).unref(); console.log(sum)",
    "setTimeout(() => { throw new Error('late') }); console.log(sum)",
    "Promise.reject(new Error('lost')); console.log(sum)",
    "Promise.resolve().then(() => console.log(2)); process.nextTick(() => console.log(1))",
    // An immediate is sure to come before a timer only when both are set inside a callback.
    `setTimeout(() => { setTimeout(() => console.log(4), 30); setImmediate(() => console.log(3));
     Promise.resolve().then(() => console.log(2)); process.nextTick(() => console.log(1)) })`,
    "throw 5",
    "require('assert').strictEqual(n, 2); console.log(sum)",
    "const process = require('process'), { existsSync, mkdirSync } = require('fs'); console.log(sum)",
    "let module = 1",
    "if (require.main === module) { console.log(sum); return } null.x",
    "name = sum; console.log(name + 0, typeof self == 'object' ? 'browser' : '')",
    "console.log(sum + (globalThis.seen ?? 0)); seen = 1",
    "console.log(sum + ([].seen ?? 0)); Array.prototype.seen = 1",
    "console.log(Math.max(sum, -Infinity)); Math.max = () => 1",
    "Object.defineProperty(Array.prototype, 'total', { get: () => sum }); console.log([].total)",
    "console.log(Object.isFrozen(Math) ? 1 : sum); Object.freeze(Math)",
    "console.log(Buffer.seen ?? sum); Buffer.seen = 1",
    "require('fs').readFileSynk(0)",
    "\n\nlet let",
  ].map((rest) => READ + rest),
  `"use strict"; ${READ}total = sum; console.log(total)`,
  `"use strict"; ${READ}with (a) console.log(sum)`,
  `#!/usr/bin/env node\n${READ}console.log(sum)`,
  `${LINES}rl.once("line", () => rl.once("line", solve))`,
  `${LINES}rl.question("", () => rl.question("", (line) => { solve(line); rl.close() }))`,
  `${LINES}const all = []; rl.on("line", (line) => all.push(line)).on("close", () => solve(all[1]))`,
  `${LINES}const it = rl[Symbol.asyncIterator](); (async () => { await it.next(); solve((await it.next()).value) })()`,
  `${LINES}const ask = () => new Promise((go) => rl.once("line", go)); ask().then(ask).then(solve)`,
  `${ALL}process.stdin.on("data", (chunk) => (all += chunk)).on("end", go)`,
  `${ALL}process.stdin.once("data", (chunk) => { all += chunk; go() })`,
  `${ALL}process.stdin.setEncoding("utf8").on("end", go).on("readable", () => {
     for (let chunk; (chunk = process.stdin.read()) !== null; ) all += chunk })`,
  `${ALL}const chunks = []; process.stdin.on("data", (chunk) => chunks.push(chunk))
     .on("end", () => { all = Buffer.concat(chunks).toString(); go() })`,
  `${ALL}(async () => { for await (const chunk of process.stdin) all += chunk; go() })()`,
  `${ALL}all = require("fs").readFileSync(0); all.split("\\n")`,
  `${ALL}for (const byte of require("fs").readFileSync("/dev/stdin")) all += String.fromCharCode(byte); go()`,
  `${ALL}const block = Buffer.alloc(4096);
     for (let count; (count = require("fs").readSync(0, block, 0, 4096)); ) all += block.toString("ascii", 0, count);
     go()`,
  `${ALL}const fs = require("fs");
     try { all = fs.readFileSync("input.txt", "utf8") } catch { all = fs.readFileSync(0, "utf8") } go()`,
];

const TOTAL = "import sys\ninput()\ntotal = sum(map(int, input().split()))\n";

export const python = [
  ...[
    "print(total)",
    "print([total])",
    "print(total / 1)",
    "print(total); sys.exit(3)",
    "print(total); exit()",
    "print(total); sys.exit('no')",
    "print(total); 1 // 0",
    "import atexit; atexit.register(print, total)",
    "import os; print(total, flush=True); os._exit(0)",
    "import os; print(total); os._exit(0)",
    "import os; os.write(1, str(total).encode())",
    "out = open(1, 'w'); out.write(str(total))",
    "open('/dev/stdout', 'w').write(str(total))",
    "import io; sys.stdout = io.StringIO(); print(1); print(total, file=sys.__stdout__)",
    "print(total); sys.stdout.close()",
    "print(min(total + 2**40, sys.maxsize) - 2**40)",
    `from functools import lru_cache
sys.setrecursionlimit(10**6)
@lru_cache(None)
def deep(k): return deep(k - 1) if k else total
print(deep(3000))`,
    "def deep(k): return deep(k + 1)\ndeep(0)",
    `import threading
def main(): print(total); 1 // 0
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`,
    "from dataclasses import dataclass\n@dataclass\nclass Box:\n  value: 'int'\nprint(Box(total).value)",
    "import math; print(total + getattr(math, 'seen', 0)); math.seen = 1",
    "import builtins; print(total); builtins.print = None",
    "import decimal; c = decimal.getcontext(); print(total + 28 - c.prec); c.prec = 5",
    "print(total + 1000 - sys.getrecursionlimit()); sys.setrecursionlimit(5000)",
    "print(total",
  ].map((rest) => TOTAL + rest),
  "print(sum(map(int, open('/dev/stdin').read().split()[1:])))",
  "import fileinput\nlines = fileinput.input()\nnext(lines)\nprint(sum(map(int, next(lines).split())))",
  "import io, os\nprint(sum(map(int, io.BytesIO(os.read(0, os.fstat(0).st_size)).read().split()[1:])))",
];

/** Each is right on a judge, with the words that name the page's limit. */
export const beyondThePage = {
  JavaScript: [
    [`import fs from "fs"; console.log(fs)`, "no ES modules"],
    [`${READ}require("worker_threads")`, "the module worker_threads"],
    [`${READ}try { require("crypto").randomInt(5) } catch {} console.log(sum)`, "crypto.randomInt"],
    [`${READ}process.memoryUsage(); console.log(sum)`, "process.memoryUsage"],
    [`${READ}const deep = (k) => (k ? deep(k - 1) + 0 : sum); console.log(deep(1e5))`, "stack"],
    [`require("fs").readFileSync("input.txt")`, "no files"],
  ],
  Python: [
    [`${TOTAL}import numpy`, "the module numpy"],
    [`${TOTAL}print(len(range(10**12)))`, "32 bits"],
    [`${TOTAL}import itertools\nprint(*itertools.islice([total], sys.maxsize))`, "32 bits"],
    [`${TOTAL}print(total, file=open("output.txt", "w"))`, "no files"],
    [`${TOTAL}print(len([bytes(10**9) for _ in range(5)]))`, "memory"],
    [
      `${TOTAL}sys.setrecursionlimit(10**6)
def deep(k): return max(map(deep, [k - 1])) if k else total
print(deep(9000))`,
      "stack",
    ],
  ],
} as const;
