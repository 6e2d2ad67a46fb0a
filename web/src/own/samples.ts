/** The problem's samples, as boxes to edit. */
import type { Desk } from "../desk";
import { button, element, find, fromTemplate, on } from "../dom";
import type { Files } from "../messages";
import { editFile, editFiles } from "./files";

const PARTS = [
  { ending: "in", label: "input" },
  { ending: "ans", label: "answer" },
];

const pathOf = (number: number, ending: string) => `samples/${number}.${ending}`;
const MOST_ROWS = 8;

function countOf(files: Files): number {
  let count = 0;
  while (pathOf(count + 1, "in") in files) count++;
  return count;
}

export class SamplesPanel {
  private readonly list = element("#given");

  constructor(private readonly desk: Desk) {
    on(button("#add-sample"), "click", () => {
      editFile(desk, pathOf(countOf(desk.record.files) + 1, "in"), "");
      this.list.lastElementChild?.querySelector("textarea")?.focus();
    });
  }

  /** Boxes stay while they can, and so keep their cursors and their undo. */
  show(isAnother: boolean): void {
    const { files } = this.desk.record;
    if (isAnother) this.list.replaceChildren();
    const count = countOf(files);
    while (this.list.children.length > count) this.list.lastElementChild?.remove();
    while (this.list.children.length < count) this.addRow(this.list.children.length + 1);
    for (const box of this.list.querySelectorAll("textarea")) {
      const text = files[box.name] ?? "";
      if (box.value !== text) box.value = text;
      box.rows = Math.min(text.trimEnd().split("\n").length + 1, MOST_ROWS);
    }
  }

  private addRow(number: number): void {
    const row = fromTemplate("#given-sample");
    for (const { ending, label } of PARTS) {
      const box = find(`.${label}`, HTMLTextAreaElement, row);
      box.name = pathOf(number, ending);
      box.ariaLabel = `Sample ${number} ${label}`;
      on(box, "input", () => editFile(this.desk, box.name, box.value));
    }
    element("h3", row).textContent = `Sample ${number}`;
    button("button", row).ariaLabel = `Remove sample ${number}`;
    on(button("button", row), "click", () => this.remove(number));
    this.list.append(row);
  }

  private remove(number: number): void {
    const files = { ...this.desk.record.files };
    const count = countOf(files);
    for (const { ending } of PARTS) {
      for (let later = number; later < count; later++)
        files[pathOf(later, ending)] = files[pathOf(later + 1, ending)] ?? "";
      Reflect.deleteProperty(files, pathOf(count, ending));
    }
    editFiles(this.desk, files);
  }
}
