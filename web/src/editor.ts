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
import { type Bytes, decode, encode, preview } from "./bytes";
import type { Fault } from "./engine";

const LARGEST_EDITED = 8 << 20;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.number, color: "var(--accent)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const byThePage = Annotation.define<true>();

/** Whether a paste has left nothing of the text before it. */
function isNewText(step: Transaction): boolean {
  let pasted = "";
  step.changes.iterChanges((_from, _to, _newFrom, _newTo, text) => (pasted += text.toString()));
  const whole = step.isUserEvent("input.paste") ? step.newDoc.toString().trim() : "";
  return whole !== "" && whole === pasted.trim();
}

export class Editor {
  private readonly view: EditorView;
  private readonly marks = new Compartment();
  /** Files that are too long to edit, by the start that stands for each, since undo may bring it back. */
  private readonly longFiles = new Map<string, Bytes>();
  private longFile: Bytes | undefined;

  /** `edited` hears only of the user's own changes. */
  constructor(
    parent: Element,
    private readonly label: string,
    private readonly edited: (isNewText: boolean) => void,
    private readonly extension: Extension = [],
  ) {
    this.view = new EditorView({ parent, state: this.stateOf("", extension) });
  }

  /** It shows only the start of a long file. Nothing but undo and redo then changes it. */
  get isLocked(): boolean {
    return this.longFile !== undefined;
  }

  get bytes(): Bytes {
    return this.longFile ?? encode(this.text);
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
  reset(text: string, extension = this.extension): void {
    this.longFile = undefined;
    this.longFiles.clear();
    this.view.setState(this.stateOf(text, extension));
  }

  /** As one step that undo takes back, unless this is the document's first text. */
  replace(text: string): void {
    const { doc } = this.view.state;
    this.longFile = undefined;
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
    if (bytes.length <= LARGEST_EDITED) return this.replace(decode(bytes));
    let start = preview(bytes).replace(/\r\n?/g, "\n");
    while (this.longFiles.has(start)) start += " ";
    this.replace(start);
    this.longFiles.set(start, (this.longFile = bytes));
  }

  focus(): void {
    this.view.focus();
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
      EditorState.changeFilter.of(
        (step) => !this.isLocked || step.isUserEvent("undo") || step.isUserEvent("redo"),
      ),
      EditorView.contentAttributes.of({ "aria-label": this.label }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (!docChanged || transactions.some((step) => step.annotation(byThePage))) return;
        this.longFile = this.longFiles.size > 0 ? this.longFiles.get(this.text) : undefined;
        queueMicrotask(() => this.mark(undefined));
        this.edited(transactions.some(isNewText));
      }),
    ];
    return EditorState.create({ doc: text, extensions });
  }
}
