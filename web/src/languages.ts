/** The languages that a solution can be written in. */
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";
import javascriptWorker from "worker:javascript";
import pythonWorker from "worker:python";
import { pythonFiles } from "./python-files";

export interface Language {
  name: "JavaScript" | "Python";
  highlighting: Extension;
  worker: string;
  /** That its worker needs from the page. */
  files: string[];
}

export const languages: Language[] = [
  { name: "JavaScript", highlighting: javascript(), worker: javascriptWorker, files: [] },
  { name: "Python", highlighting: python(), worker: pythonWorker, files: pythonFiles },
];
