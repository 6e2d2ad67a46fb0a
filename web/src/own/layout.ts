/** The problem's layout and settings, with their faults, and some inputs that the layout gives. */
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";
import { preview } from "../bytes";
import type { Desk } from "../desk";
import { button, coalesced, element, make, on, say } from "../dom";
import { Editor } from "../editor";
import { Fault, type Task, asFault, engine } from "../engine";
import type { Files } from "../messages";
import { LAYOUT, SETTINGS, editFile, filledFiles } from "./files";

const EXAMPLES = [
  { family: "tiny", size: "3" },
  { family: "small", size: "6" },
  { family: "random", size: "4" },
];

const warningLines = new MatchDecorator({
  regexp: /# (unused|unsure):/g,
  decorate: (add, from, _to, _match, view) => {
    const { from: start } = view.state.doc.lineAt(from);
    add(start, start, Decoration.line({ class: "warning" }));
  },
});

const markWarnings = ViewPlugin.define(
  (view) => ({
    marks: warningLines.createDeco(view),
    update(update) {
      this.marks = warningLines.createDeco(update.view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

export class LayoutPanel {
  private readonly examine = coalesced(() => this.showExamples());
  private readonly editors: Record<string, Editor> = {};
  private seed = 1;

  constructor(
    private readonly desk: Desk,
    private readonly examined: (task: Task | undefined, isSound: boolean) => void,
  ) {
    this.addEditor(LAYOUT, "#layout", "Layout");
    this.addEditor(SETTINGS, "#settings", "Settings");
    on(button("#more-samples"), "click", () => {
      this.seed++;
      return this.examine();
    });
  }

  show(isAnother: boolean): void {
    for (const [name, editor] of Object.entries(this.editors)) {
      const text = this.desk.record.files[name] ?? "";
      if (isAnother) editor.reset(text);
      else editor.replace(text);
    }
    void this.examine();
  }

  private addEditor(name: string, place: string, label: string): void {
    const edited = () => editFile(this.desk, name, editor.text);
    const editor: Editor = new Editor(element(place), label, edited, [
      EditorView.lineWrapping,
      markWarnings,
    ]);
    this.editors[name] = editor;
  }

  private async makeExamples(files: Files): Promise<HTMLElement[]> {
    const examples = [];
    for (const example of LAYOUT in files ? EXAMPLES : []) {
      const { bytes } = await engine.call({
        ...example,
        tool: "gen",
        files,
        seed: String(this.seed),
      });
      examples.push(make("pre", { className: "result", textContent: preview(bytes, 400) }));
    }
    return examples;
  }

  private async showExamples(): Promise<void> {
    const files = filledFiles(this.desk);
    const task = await engine.json<Task>({ tool: "describe", files }).catch(asFault);
    const examples = await this.makeExamples(files).catch(asFault);
    if (JSON.stringify(files) !== JSON.stringify(filledFiles(this.desk))) return;
    const fault = [task, examples].find((result) => result instanceof Fault);
    const file = fault?.file || LAYOUT;
    for (const [name, editor] of Object.entries(this.editors))
      editor.mark(name === file ? fault : undefined);
    say(element("#layout-fault"), fault ? fault.withPlace : "");
    element("#samples").replaceChildren(...(examples instanceof Fault ? [] : examples));
    this.examined(task instanceof Fault ? undefined : task, !fault && LAYOUT in files);
  }
}
