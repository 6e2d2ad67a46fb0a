/** The files of the user's own problem, which the tools read as a folder. */
import type { Desk } from "../desk";
import type { Files } from "../messages";

export const LAYOUT = "input.layout";
export const SETTINGS = "problem.yaml";
export const STATEMENT = "statement.md";

/** Those that have something in them. */
export const filledFiles = ({ record }: Desk): Files =>
  Object.fromEntries(Object.entries(record.files).filter(([, text]) => text.trim()));

export function editFiles(desk: Desk, files: Files): void {
  desk.change({ files, isEdited: true });
}

export function editFile(desk: Desk, name: string, text: string): void {
  editFiles(desk, { ...desk.record.files, [name]: text });
}

export const hasFlag = (files: Files, key: string): boolean =>
  new RegExp(`^${key}: *true\\b`, "m").test(files[SETTINGS] ?? "");

export function withFlag(files: Files, key: string, isSet: boolean): Files {
  const others = (files[SETTINGS] ?? "").replace(new RegExp(`^${key}:.*\\n?`, "m"), "");
  const lineEnd = /[^\n]$/.test(others) ? "\n" : "";
  return { ...files, [SETTINGS]: isSet ? `${others}${lineEnd}${key}: true\n` : others };
}
