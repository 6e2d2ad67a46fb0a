/** The picture of the process or the method, and the controls that move it through time. */
import { encode, save } from "./bytes";
import { button, coalesced, element, field, make, on, say } from "./dom";
import { Fault, type Problem, asFault, engine } from "./engine";
import { state, writeLinkSoon } from "./state";
import { Timeline, inDigits } from "./timeline";

const STEP_MILLISECONDS = 600;

export class PicturePanel {
  readonly draw = coalesced(() => this.render());
  private readonly slider = field("#slider");
  private readonly asText = field("#as-text");
  private readonly play = button("#play");
  private problem: Problem | undefined;
  private timeline = new Timeline(0n, 0n, 0n);
  private picture = "";
  private player: ReturnType<typeof setInterval> | undefined;

  constructor() {
    for (const view of ["process", "method"] as const)
      on(field(`#${view}`), "change", () => {
        state.view = view;
        this.pause();
        return this.goTo("");
      });
    on(this.asText, "change", this.draw);
    on(element("#canvas"), "click", () => element("#canvas").classList.toggle("enlarged"));
    on(button("#back"), "click", () => this.step(-1n));
    on(button("#forward"), "click", () => this.step(1n));
    on(this.play, "click", () => (this.player ? this.pause() : this.resume()));
    on(this.slider, "input", () =>
      this.goTo(String(this.timeline.momentAt(this.slider.valueAsNumber))),
    );
    on(element("#jump"), "submit", () => this.goTo(inDigits(field("#moment").value)));
    on(button("#save-picture"), "click", () =>
      save(
        `${state.problem}-${state.view}.${this.asText.checked ? "txt" : "svg"}`,
        encode(this.picture),
      ),
    );
  }

  open(problem: Problem): void {
    this.problem = problem;
    field(`#${state.view}`).checked = true;
    this.pause();
  }

  pause(): void {
    clearInterval(this.player);
    this.player = undefined;
    this.play.textContent = "Play";
  }

  private resume(): void {
    if (this.timeline.now === this.timeline.last) void this.goTo(String(this.timeline.first));
    this.play.textContent = "Pause";
    this.player = setInterval(() => {
      if (this.timeline.now + 1n >= this.timeline.last) this.pause();
      void this.step(1n);
    }, STEP_MILLISECONDS);
  }

  private async step(by: bigint): Promise<void> {
    const { now, first, last } = this.timeline;
    if (now + by < first || now + by > last) return;
    this.timeline = new Timeline(now + by, first, last);
    await this.goTo(String(now + by));
  }

  private goTo(moment: string): Promise<void> {
    state.moment = moment;
    writeLinkSoon();
    return this.draw();
  }

  private showMoment(line: string): void {
    const [now = 0n, first = 0n, last = 0n] = line.split(" ").map(BigInt);
    this.timeline = new Timeline(now, first, last);
    this.slider.max = String(this.timeline.stops);
    this.slider.ariaValueText = String(now);
    if (this.timeline.momentAt(this.slider.valueAsNumber) !== now)
      this.slider.valueAsNumber = this.timeline.stop;
    field("#moment").value = String(now);
    element("#span").textContent =
      `The ${this.problem?.units[state.view] ?? ""} run from ${first} to ${last}.`;
  }

  /** As an image, an SVG can run nothing. It is decoded first, so that playing does not flicker. */
  private async show(picture: string, asText: boolean): Promise<void> {
    this.picture = picture;
    if (asText) return element("#canvas").replaceChildren(make("pre", { textContent: picture }));
    const alt = /<title>(.*?)<\/title>/.exec(picture)?.[1] ?? "";
    const image = make("img", { alt, src: `data:image/svg+xml,${encodeURIComponent(picture)}` });
    await image.decode();
    element("#canvas").replaceChildren(image);
  }

  private async render(): Promise<void> {
    const { problem, view, moment, input, tab } = state;
    if (tab !== "picture") return;
    const asText = this.asText.checked;
    const request = {
      tool: "explain",
      problem,
      view,
      from: moment,
      format: asText ? "text" : "svg",
    };
    const reply = await engine.text(request, input).catch(asFault);
    const failed = reply instanceof Fault;
    say(element("#picture-fault"), failed ? reply.message.replace("--from", "The moment") : "");
    button("#save-picture").disabled = failed;
    if (failed) {
      this.pause();
      return element("#canvas").replaceChildren();
    }
    const lastLine = reply.lastIndexOf("\n") + 1;
    await this.show(reply.slice(0, lastLine), asText);
    if (moment === state.moment) this.showMoment(reply.slice(lastLine));
  }
}
