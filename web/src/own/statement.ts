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
  sampleDoubts: string[];
  needsChecker: boolean;
  isInteractive: boolean;
}

const SAMPLES_IN_DOUBT = "The text does not show where each sample ends, so check them below.";

/** A clipboard's plain text has 105 for 10^5, so its HTML is taken where that has formulas. */
const FORMULA = /<(sup|sub|math|var)\b/i;

function adviceOn({ obstacle, isInteractive }: Reading): string {
  if (isInteractive) return "This problem is interactive, which only the command can test.";
  return obstacle && `No layout was found, so this one is a draft to mend: ${obstacle}.`;
}

const readingOf = (bytes: Bytes) => engine.json<Reading>({ tool: "new" }, bytes).catch(asFault);

export class StatementPanel {
  private readonly editor = new Editor(
    element("#pasted"),
    "Statement",
    (isPaste) => this.takeEdit(isPaste),
    [
      EditorView.lineWrapping,
      placeholder("Paste the whole statement here, with its samples."),
      EditorView.domEventHandlers({ paste: (event) => this.noteHtml(event) }),
    ],
  );
  private readonly readBox = coalesced(() => this.read());
  /** The latest paste as HTML, if the box holds just that paste; or "". */
  private html = "";

  constructor(private readonly folder: Folder) {
    on(button("#read-again"), "click", this.readBox);
    acceptFiles(button("#open-statement"), element("#statement-card"), (bytes) => {
      void this.readFile(bytes);
    });
  }

  show(): void {
    this.editor.replace(this.folder.contents.statement);
  }

  private noteHtml(event: ClipboardEvent): void {
    const html = event.clipboardData?.getData("text/html") ?? "";
    this.html = FORMULA.test(html) && this.editor.isAllSelected ? html : "";
  }

  /** Typing does not undo the user's own edits to the layout, unless they ask. */
  private takeEdit(isPaste: boolean): void {
    if (!isPaste) this.html = "";
    this.folder.change({ statement: this.editor.text });
    const isHeldBack = !isPaste && this.folder.contents.isEdited;
    element("#held-back").hidden = !isHeldBack || !this.editor.text.trim();
    if (!isHeldBack) void this.readBox();
  }

  private async read(): Promise<void> {
    const { html } = this;
    const { text } = this.editor;
    if (!text.trim()) return say(element("#statement-fault"), "");
    element("#reading").textContent = "reading…";
    const marked = html ? await readingOf(encode(html)) : undefined;
    const isMarked = marked !== undefined && !(marked instanceof Fault);
    const reading = isMarked ? marked : await readingOf(encode(text));
    element("#reading").textContent = "";
    if (text === this.editor.text) this.fillFolder(reading, isMarked ? undefined : text);
  }

  private async readFile(bytes: Bytes): Promise<void> {
    element("#reading").textContent = "reading…";
    const reading = await readingOf(bytes);
    element("#reading").textContent = "";
    this.fillFolder(reading);
  }

  /** With no `statement`, the box gets the reading's plain text. */
  private fillFolder(reading: Reading | Fault, statement?: string): void {
    const fault = element("#statement-fault");
    element("#held-back").hidden = true;
    if (reading instanceof Fault)
      return say(fault, `Nothing below has changed, because ${reading.message}.`);
    const doubt = reading.sampleDoubts.length > 0 ? SAMPLES_IN_DOUBT : "";
    say(fault, `${adviceOn(reading)} ${doubt}`.trim());
    this.folder.change({
      statement: statement ?? reading.plain,
      files: reading.files,
      isEdited: false,
      hasSeveralAnswers: reading.needsChecker,
    });
  }
}
