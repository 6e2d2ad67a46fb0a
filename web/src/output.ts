/** `ffwd check`, for the output that a program in another language gave on the present input. */
import { type Bytes, acceptFiles } from "./bytes";
import { button, element, on } from "./dom";
import { Editor } from "./editor";
import { Reply } from "./replies";

export class OutputPanel {
  private readonly reply = new Reply(element("#checked"));
  private readonly editor = new Editor(element("#output"), "Your output", () => {
    this.file = undefined;
    this.clear();
  });
  /** As it was opened, until it is edited. */
  private file: Bytes | undefined;

  constructor() {
    on(button("#check"), "click", () => this.check());
    acceptFiles(button("#open-output"), element("#output"), (bytes) => {
      this.file = bytes;
      this.editor.replaceWithFile(bytes);
      void this.check();
    });
  }

  clear(): void {
    this.reply.clear();
  }

  private check(): Promise<void> {
    return this.reply.ask({ tool: "check" }, this.file ?? this.editor.bytes);
  }
}
