/** A place for the reply to a request about the present input. */
import { type Bytes, preview } from "./bytes";
import { Fault, asFault, engine } from "./engine";
import type { Request } from "./messages";
import { state } from "./state";

export class Reply {
  private requests = 0;

  constructor(private readonly place: HTMLElement) {}

  async ask(request: Request, output?: Bytes): Promise<void> {
    const { problem, input } = state;
    this.clear();
    const { requests } = this;
    const reply = await engine.call({ ...request, problem }, input, output).catch(asFault);
    if (requests === this.requests)
      this.place.textContent = reply instanceof Fault ? reply.message : preview(reply.bytes);
  }

  /** Also drops a reply that is on its way. */
  clear(): void {
    this.requests++;
    this.place.textContent = "";
  }
}
