/** The one owner of the user's own problem. Its panels show this, and tell it of their edits. */
import exampleLayout from "../../../examples/array/array.layout?raw";
import type { Files } from "../messages";
import { keepWork, recall, recallWork, whenWorkChanges } from "../storage";

export const LAYOUT = "input.layout";
export const SETTINGS = "problem.yaml";

export interface Contents {
  /** As it was pasted. */
  statement: string;
  files: Files;
  /** The files have edits that reading the statement again would undo. */
  isEdited: boolean;
  hasSeveralAnswers: boolean;
}

const KEY = "own/folder";

function recallContents(): Contents {
  const kept = recallWork(KEY);
  if (kept !== null) return JSON.parse(kept) as Contents;
  // The first release kept only a layout.
  const layout = recall("localStorage", "layout");
  return {
    statement: "",
    files: { [LAYOUT]: layout ?? exampleLayout },
    isEdited: layout !== null,
    hasSeveralAnswers: false,
  };
}

export class Folder {
  contents: Readonly<Contents> = recallContents();

  constructor(private readonly changed: (before: Contents) => void) {
    whenWorkChanges(() => this.become(recallContents()));
  }

  change(changes: Partial<Contents>): void {
    const contents = { ...this.contents, ...changes };
    keepWork(KEY, JSON.stringify(contents));
    this.become(contents);
  }

  edit(files: Files): void {
    this.change({ files, isEdited: true });
  }

  editFile(name: string, text: string): void {
    this.edit({ ...this.contents.files, [name]: text });
  }

  /** The files that have something in them. */
  get files(): Files {
    return Object.fromEntries(
      Object.entries(this.contents.files).filter(([, text]) => text.trim()),
    );
  }

  private become(contents: Contents): void {
    const before = this.contents;
    this.contents = contents;
    this.changed(before);
  }
}
