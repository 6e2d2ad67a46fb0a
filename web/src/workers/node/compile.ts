/** Makes a function of a source, as Node.js does of a CommonJS file, and finds lines in it. */
import { parse } from "acorn";
import type { Capture } from "../capture";

export type Program = (...names: unknown[]) => unknown;

const NAMES = ["exports", "require", "module", "__filename", "__dirname"];
const LINES_BEFORE_SOURCE = 2; // that `new Function` adds

/** Browsers do not say where a syntax error is, so a parser is asked. 0 if it finds none. */
function lineOfMistake(source: string, sourceType: "script" | "module"): number {
  try {
    parse(source, { ecmaVersion: "latest", sourceType });
    return 0;
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line ?? 1;
  }
}

function reportMistake(error: unknown, source: string, capture: Capture): void {
  if (lineOfMistake(source, "script") && !lineOfMistake(source, "module"))
    return capture.report({
      status: 1,
      limit: "the page runs no ES modules: use require for import, and await only in a function",
    });
  const line = lineOfMistake(`(function (${NAMES.join()}) {${source}\n})`, "script");
  const last = source.trimEnd().split("\n").length;
  capture.writeError(`${line ? `line ${Math.min(line, last)}: ` : ""}${String(error)}\n`);
  capture.report({ status: 1 });
}

export function compile(typed: string, capture: Capture): Program | undefined {
  const source = typed.replace(/^\uFEFF?#!/, "//");
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is the point
    return new Function(...NAMES, `${source}\n//# sourceURL=program.js`) as Program;
  } catch (error) {
    reportMistake(error, source, capture);
    return undefined;
  }
}

/** Such as "line 3: ", or "" if the browser does not tell. */
export function placeOf(error: unknown): string {
  const found = error instanceof Error && /program\.js:(\d+):/.exec(error.stack ?? "");
  return found ? `line ${Number(found[1]) - LINES_BEFORE_SOURCE}: ` : "";
}
