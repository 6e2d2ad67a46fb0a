/** A text editor that can mark a fault. Tab moves on, so that a keyboard is never trapped. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Fault } from "./engine";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.number, color: "var(--accent)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

export class Editor {
  private readonly view: EditorView;
  private readonly marks = new Compartment();

  /** `edited` hears only of the user's own changes. */
  constructor(
    parent: Element,
    private readonly label: string,
    private readonly edited: () => void,
  ) {
    this.view = new EditorView({ parent });
    this.show("");
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  show(text: string, extension: Extension = []): void {
    const extensions = [
      extension,
      lineNumbers(),
      history(),
      indentOnInput(),
      syntaxHighlighting(colours),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      this.marks.of([]),
      EditorView.contentAttributes.of({ "aria-label": this.label }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        queueMicrotask(() => this.mark(undefined));
        this.edited();
      }),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Text past a few megabytes is only previewed, and cannot be changed. */
  showReadOnly(text: string): void {
    this.show(text, EditorState.readOnly.of(true));
  }

  mark(fault: Fault | undefined): void {
    const { doc } = this.view.state;
    const marks = [];
    const effects = [];
    if (fault?.line && fault.line <= doc.lines) {
      const line = doc.line(fault.line);
      const from = Math.min(line.from + fault.column - 1, line.to);
      const to = from + doc.sliceString(from, Math.min(from + 40, line.to)).search(/\s|$/);
      marks.push(Decoration.line({ class: "mistaken-line" }).range(line.from));
      if (to > from) marks.push(Decoration.mark({ class: "mistake" }).range(from, to));
      if (!this.view.hasFocus) effects.push(EditorView.scrollIntoView(from));
    }
    effects.push(this.marks.reconfigure(EditorView.decorations.of(Decoration.set(marks))));
    this.view.dispatch({ effects });
  }
}
