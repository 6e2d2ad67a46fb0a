/** The box for a pasted statement, which fills the folder. */
import { EditorView, placeholder } from "@codemirror/view";
import { type Bytes, acceptFiles, encode } from "../bytes";
import { button, coalesced, element, on, say } from "../dom";
import { Editor } from "../editor";
import { Fault, asFault, engine } from "../engine";
import type { Files } from "../messages";
import type { Folder } from "./folder";

interface Reading {
  files: Files;
  /** The statement without its markup. */
  plain: string;
  obstacle: string;
  needsChecker: boolean;
  isInteractive: boolean;
}

/** A clipboard's plain text has 105 for 10^5, so its HTML is taken where that has formulas. */
const FORMULA = /<(sup|sub|math|var)\b/i;

function adviceOn({ obstacle, isInteractive }: Reading): string {
  if (isInteractive) return "This problem is interactive, which only the command can test.";
  return obstacle && `No layout was found, so this one is a draft to mend: ${obstacle}.`;
}

export class StatementPanel {
  private readonly editor = new Editor(
    element("#pasted"),
    "Statement",
    (isPaste) => this.takeEdit(isPaste),
    [
      EditorView.lineWrapping,
      placeholder("Paste the whole statement here, with its samples."),
      EditorView.domEventHandlers({ paste: (event) => this.takeHtml(event) }),
    ],
  );
  private readonly read = coalesced(() => this.fillFolder());
  /** A file or a clipboard's HTML, which the box will show as plain text. */
  private source: Bytes | undefined;

  constructor(private readonly folder: Folder) {
    on(button("#read-again"), "click", this.read);
    acceptFiles(button("#open-statement"), element("#statement-card"), (bytes) => this.take(bytes));
  }

  show(): void {
    this.editor.replace(this.folder.contents.statement);
  }

  /** Typing does not undo the user's own edits to the layout, unless they ask. */
  private takeEdit(isPaste: boolean): void {
    this.source = undefined;
    this.folder.change({ statement: this.editor.text });
    const isHeldBack = !isPaste && this.folder.contents.isEdited;
    element("#held-back").hidden = !isHeldBack || !this.editor.text.trim();
    if (!isHeldBack) void this.read();
  }

  private takeHtml(event: ClipboardEvent): boolean {
    const html = event.clipboardData?.getData("text/html") ?? "";
    if (!FORMULA.test(html) || !this.editor.isAllSelected) return false;
    this.take(encode(html));
    return true;
  }

  private take(bytes: Bytes): void {
    this.source = bytes;
    void this.read();
  }

  private async fillFolder(): Promise<void> {
    const { source } = this;
    const { text } = this.editor;
    element("#held-back").hidden = true;
    if (!source && !text.trim()) return say(element("#statement-fault"), "");
    element("#reading").textContent = "reading…";
    const reading = await engine
      .json<Reading>({ tool: "new" }, source ?? encode(text))
      .catch(asFault);
    element("#reading").textContent = "";
    if (source !== this.source || text !== this.editor.text) return;
    this.source = undefined;
    if (reading instanceof Fault)
      return say(
        element("#statement-fault"),
        `Nothing below has changed, because ${reading.message}.`,
      );
    say(element("#statement-fault"), adviceOn(reading));
    this.folder.change({
      statement: source ? reading.plain : text,
      files: reading.files,
      isEdited: false,
      hasSeveralAnswers: reading.needsChecker,
    });
  }
}
