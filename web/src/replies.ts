/** A place for the reply to a request about the present input. */
import { type Bytes, preview, save } from "./bytes";
import { on } from "./dom";
import { Fault, asFault, engine } from "./engine";
import type { Request } from "./messages";
import { state } from "./state";

export class Reply {
  private requests = 0;
  /** All of it, where the place has room for only its start. */
  private whole: Bytes | undefined;

  constructor(
    private readonly place: HTMLElement,
    private readonly saver?: HTMLButtonElement,
  ) {
    if (saver) on(saver, "click", () => this.whole && save(`${state.problem}.txt`, this.whole));
  }

  async ask(request: Request, output?: Bytes): Promise<void> {
    const { problem, input } = state;
    const requests = ++this.requests;
    this.show("working…");
    const reply = await engine.call({ ...request, problem }, input, output).catch(asFault);
    if (requests !== this.requests) return;
    if (reply instanceof Fault) this.show(reply.message);
    else this.show(preview(reply.bytes), reply.bytes);
  }

  /** Also drops a reply that is on its way. */
  clear(): void {
    this.requests++;
    this.show("");
  }

  private show(text: string, whole?: Bytes): void {
    this.place.textContent = text;
    this.whole = whole;
    if (this.saver) this.saver.hidden = !whole;
  }
}
