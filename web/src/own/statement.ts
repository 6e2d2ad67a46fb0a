/** The box for a pasted statement, which fills the record's files. */
import { EditorView, placeholder } from "@codemirror/view";
import { type Bytes, acceptFiles, encode } from "../bytes";
import type { Desk } from "../desk";
import { button, coalesced, element, on, say } from "../dom";
import { Editor } from "../editor";
import { Fault, asFault, engine } from "../engine";
import { type Work, newRecord, storeRecord } from "../records";
import { STATEMENT, hasFlag } from "./files";

interface Reading {
  /** Each has its statement without the markup. */
  problems: Partial<Work>[];
  /** Why each of the others could not be read. */
  refusals: string[];
}

/** A clipboard's plain text has 105 for 10^5, so its HTML is taken where that has formulas. */
const FORMULA = /<(sup|sub|math|var)\b/i;

const readingOf = (bytes: Bytes) => engine.json<Reading>({ tool: "new" }, bytes).catch(asFault);

export class StatementPanel {
  private readonly editor = new Editor(
    element("#pasted"),
    "Statement",
    (isNewText) => this.takeEdit(isNewText),
    [
      EditorView.lineWrapping,
      placeholder("Paste a whole statement here, with its samples, or a round of them."),
      EditorView.domEventHandlers({ paste: (event) => this.noteHtml(event) }),
    ],
  );
  private readonly readBox = coalesced(() => this.read());
  /** The latest paste as HTML, if the box holds just that paste; or "". */
  private html = "";
  /** The statement before the box was emptied, perhaps to make room for another. */
  private emptied = "";
  /** On the latest reading, or "". */
  private remark = "";
  private isLayoutSound = false;

  constructor(private readonly desk: Desk) {
    on(button("#read-again"), "click", this.readBox);
    acceptFiles(button("#open-statement"), element("#statement-card"), (bytes) => {
      void this.readFile(bytes);
    });
  }

  show(isAnother: boolean): void {
    const { statement } = this.desk.record;
    if (isAnother) {
      this.editor.reset(statement);
      this.remark = this.emptied = "";
      element("#held-back").hidden = true;
      queueMicrotask(() => this.readIfUnread());
    }
    this.editor.replace(statement);
    this.showAdvice();
  }

  focus(): void {
    this.editor.focus();
  }

  hearOfLayout(isSound: boolean): void {
    this.isLayoutSound = isSound;
    this.showAdvice();
  }

  /** It may be new, or have been left before it was read. */
  private readIfUnread(): void {
    const { statement, files, isEdited } = this.desk.record;
    if (statement.trim() && !(STATEMENT in files) && !isEdited) void this.readBox();
  }

  private showAdvice(): void {
    const { files, obstacle, hasSampleDoubts, isEdited } = this.desk.record;
    const isMended = isEdited && this.isLayoutSound;
    const advice = [this.remark];
    if (hasFlag(files, "interactive"))
      advice.push("This problem is interactive, which only the command can test.");
    else if (obstacle && !isMended)
      advice.push(`No layout was found, so this one is a draft to mend: ${obstacle}.`);
    if (hasSampleDoubts && !isEdited)
      advice.push("The text does not show where each sample ends, so check them below.");
    say(element("#statement-fault"), advice.join(" ").trim());
  }

  private noteHtml(event: ClipboardEvent): void {
    const html = event.clipboardData?.getData("text/html") ?? "";
    this.html = FORMULA.test(html) && this.editor.isAllSelected ? html : "";
  }

  /** A new statement gets a new record, unless this one is still waiting for its own. */
  private takeNewStatement(statement: string): void {
    const { files, isEdited } = this.desk.record;
    if (!(STATEMENT in files) && !isEdited) return this.desk.change({ statement });
    if (this.emptied) this.desk.change({ statement: this.emptied });
    this.desk.start({ statement });
  }

  /** An edit does not undo the user's own edits to the files, unless they ask. */
  private takeEdit(isNewText: boolean): void {
    const { text } = this.editor;
    const { turn } = this.desk;
    if (isNewText) {
      this.takeNewStatement(text);
    } else {
      this.html = "";
      this.emptied = text.trim() ? "" : this.emptied || this.desk.record.statement;
      this.desk.change({ statement: text });
    }
    const { isEdited } = this.desk.record;
    element("#held-back").hidden = !isEdited || !text.trim();
    if (!isEdited && turn === this.desk.turn) void this.readBox();
  }

  private async read(): Promise<void> {
    const { html, desk } = this;
    const { turn, record } = desk;
    if (!record.statement.trim()) return this.fill({ problems: [], refusals: [] });
    element("#reading").textContent = "reading…";
    const marked = html ? await readingOf(encode(html)) : undefined;
    const isMarked = marked !== undefined && !(marked instanceof Fault);
    const reading = isMarked ? marked : await readingOf(encode(record.statement));
    element("#reading").textContent = "";
    if (turn !== desk.turn || record.statement !== desk.record.statement) return;
    this.html = "";
    this.fill(reading, isMarked ? undefined : record.statement);
  }

  private async readFile(bytes: Bytes): Promise<void> {
    element("#reading").textContent = "reading…";
    const reading = await readingOf(bytes);
    element("#reading").textContent = "";
    if (!(reading instanceof Fault)) this.takeNewStatement(reading.problems[0]?.statement ?? "");
    this.fill(reading);
  }

  /** The box keeps what was `typed`, if that is one problem. The rest of a round get new records. */
  private fill(reading: Reading | Fault, typed?: string): void {
    element("#held-back").hidden = true;
    if (reading instanceof Fault) {
      this.remark = `Nothing below has changed, because ${reading.message}.`;
      return this.showAdvice();
    }
    const [first, ...others] = reading.problems;
    const isRound = others.length + reading.refusals.length > 0;
    this.remark = reading.refusals.join(" ");
    for (const other of others.reverse()) storeRecord(newRecord(other));
    const kept = typed === undefined || isRound ? {} : { statement: typed };
    if (first) this.desk.change({ ...first, ...kept, isEdited: false });
    this.showAdvice();
  }
}
