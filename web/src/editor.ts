/** A text editor that can mark a fault. Tab moves on, so that a keyboard is never trapped. */
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type Bytes, decode, preview } from "./bytes";
import type { Fault } from "./engine";

const LARGEST_EDITED = 8 << 20;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.number, color: "var(--accent)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const byThePage = Annotation.define<true>();

export class Editor {
  /** It shows only the start of a long file. Nothing but undo then changes it. */
  isLocked = false;
  private readonly view: EditorView;
  private readonly marks = new Compartment();

  /** `edited` hears only of the user's own changes. */
  constructor(
    parent: Element,
    private readonly label: string,
    private readonly edited: (isPaste: boolean) => void,
    extension: Extension = [],
  ) {
    this.view = new EditorView({ parent, state: this.stateOf("", extension) });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Whether a paste would leave nothing of the text. */
  get isAllSelected(): boolean {
    const { doc, selection } = this.view.state;
    return (
      !doc.sliceString(0, selection.main.from).trim() && !doc.sliceString(selection.main.to).trim()
    );
  }

  /** Starts another document, with nothing to undo. */
  reset(text: string, extension: Extension = []): void {
    this.isLocked = false;
    this.view.setState(this.stateOf(text, extension));
  }

  /** As one step that undo takes back, unless this is the document's first text. */
  replace(text: string): void {
    const { doc } = this.view.state;
    this.isLocked = false;
    if (text === this.text) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: 0 },
      effects: this.marks.reconfigure([]),
      annotations: [
        byThePage.of(true),
        isolateHistory.of("full"),
        Transaction.addToHistory.of(doc.length > 0),
      ],
    });
  }

  replaceWithFile(bytes: Bytes): void {
    const isLong = bytes.length > LARGEST_EDITED;
    this.replace(isLong ? preview(bytes) : decode(bytes));
    this.isLocked = isLong;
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

  private stateOf(text: string, extension: Extension): EditorState {
    const extensions = [
      extension,
      lineNumbers(),
      history(),
      indentOnInput(),
      syntaxHighlighting(colours),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      this.marks.of([]),
      EditorState.changeFilter.of((step) => !this.isLocked || step.isUserEvent("undo")),
      EditorView.contentAttributes.of({ "aria-label": this.label }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (!docChanged || transactions.some((step) => step.annotation(byThePage))) return;
        this.isLocked = false;
        queueMicrotask(() => this.mark(undefined));
        this.edited(transactions.some((step) => step.isUserEvent("input.paste")));
      }),
    ];
    return EditorState.create({ doc: text, extensions });
  }
}
