/** The languages that a solution can be written in. */
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";
import { pythonFiles } from "./python-files";

export interface Language {
  name: "JavaScript" | "Python";
  ending: string;
  highlighting: Extension;
  /** These two name files that are packed into the page. */
  worker: string;
  files: string[];
  /** How many times a judge's time limit it gets, since it is slower here. */
  slowdown: number;
}

export const languages: Language[] = [
  {
    name: "JavaScript",
    ending: "js",
    highlighting: javascript(),
    worker: "javascript.js",
    files: [],
    slowdown: 1,
  },
  {
    name: "Python",
    ending: "py",
    highlighting: python(),
    worker: "python.js",
    files: pythonFiles,
    slowdown: 3,
  },
];
