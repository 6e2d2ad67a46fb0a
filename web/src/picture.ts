/** The picture of the process or the method, and the controls that move it through time. */
import { type Bytes, encode, save } from "./bytes";
import { button, coalesced, element, field, make, on, say } from "./dom";
import { Fault, type Problem, asFault, engine } from "./engine";
import type { Request } from "./messages";
import { change, state } from "./state";
import { Timeline } from "./timeline";

const STEP_MILLISECONDS = 600;
/** As in style.css. A picture that is fitted to such a screen has letters too small to read. */
const narrow = matchMedia("(max-width: 960px)");

interface LessonPart {
  heading?: string;
  text: string;
}

interface Painting {
  picture: string;
  /** The picture's own, and the first and last that there are. */
  moments: string;
  shown: HTMLElement;
  lesson: HTMLElement[];
}

const withoutLastLine = (text: string) => text.slice(0, text.lastIndexOf("\n") + 1);

/** As an image, an SVG can run nothing. It is decoded first, so that playing does not flicker. */
async function imageOf(picture: string): Promise<HTMLElement> {
  const alt = /<title>(.*?)<\/title>/.exec(picture)?.[1] ?? "";
  const image = make("img", { alt, src: `data:image/svg+xml,${encodeURIComponent(picture)}` });
  await image.decode();
  return image;
}

export class PicturePanel {
  private readonly draw = coalesced(() => this.render());
  private readonly slider = field("#slider");
  private readonly asText = field("#as-text");
  private readonly play = button("#play");
  private readonly canvas = element("#canvas");
  private view = "";
  private problem: Problem | undefined;
  private timeline = new Timeline(0n, 0n, 0n);
  private picture = "";
  private player: ReturnType<typeof setInterval> | undefined;

  constructor() {
    for (const view of ["process", "method"] as const)
      on(field(`#${view}`), "change", () => {
        change({ view, moment: "" });
        this.pause();
        this.redraw();
      });
    on(this.asText, "change", () => this.redraw());
    on(button("#enlarge"), "click", () => this.enlarge(!this.isEnlarged));
    on(this.canvas, "click", () => this.enlarge(!this.isEnlarged));
    this.canvas.onkeydown = ({ key }) => {
      if (key === "Enter") this.enlarge(!this.isEnlarged);
    };
    narrow.onchange = this.draw;
    field("#moment").onfocus = () => this.pause();
    on(button("#back"), "click", () => this.step(-1n));
    on(button("#forward"), "click", () => this.step(1n));
    on(this.play, "click", () => (this.player ? this.pause() : this.resume()));
    on(this.slider, "input", () =>
      this.goTo(String(this.timeline.momentAt(this.slider.valueAsNumber))),
    );
    on(element("#jump"), "submit", () => this.goTo(field("#moment").value.trim()));
    on(button("#save-picture"), "click", () =>
      save(
        `${state.problem}-${state.view}.${this.asText.checked ? "txt" : "svg"}`,
        encode(this.picture),
      ),
    );
  }

  open(problem: Problem): void {
    this.problem = problem;
    this.canvas.replaceChildren();
    element("#lesson").replaceChildren();
  }

  /** The state has changed, so the picture is out of date until it is drawn again. */
  redraw(): void {
    field(`#${state.view}`).checked = true;
    if (state.view !== this.view) this.enlarge(true);
    this.view = state.view;
    this.canvas.ariaBusy = "true";
    button("#save-picture").disabled = true;
    void this.draw();
  }

  pause(): void {
    clearInterval(this.player);
    this.player = undefined;
    this.play.textContent = "Play";
  }

  private get isEnlarged(): boolean {
    return this.canvas.classList.contains("enlarged");
  }

  private enlarge(isEnlarged: boolean): void {
    this.canvas.classList.toggle("enlarged", isEnlarged);
    button("#enlarge").textContent = isEnlarged ? "Fit" : "Enlarge";
  }

  private resume(): void {
    if (this.timeline.now === this.timeline.last) this.goTo(String(this.timeline.first));
    this.play.textContent = "Pause";
    this.player = setInterval(() => {
      if (this.timeline.now + 1n >= this.timeline.last) this.pause();
      this.step(1n);
    }, STEP_MILLISECONDS);
  }

  private step(by: bigint): void {
    const { now, first, last } = this.timeline;
    if (now + by < first || now + by > last) return;
    this.timeline = new Timeline(now + by, first, last);
    this.goTo(String(now + by));
  }

  private goTo(moment: string): void {
    change({ moment });
    this.redraw();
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

  /** The method's own words, which a narrow screen can wrap. */
  private async readLesson(request: Request, input: Bytes): Promise<HTMLElement[]> {
    const reply = await engine.text({ ...request, format: "json" }, input);
    const members = Object.values(JSON.parse(withoutLastLine(reply)) as object) as LessonPart[];
    return members
      .filter(({ heading }) => heading)
      .flatMap(({ heading, text }, i) => [
        make("h3", { textContent: `${i + 1}. ${heading}` }),
        make("p", { textContent: text }),
      ]);
  }

  private async paint(request: Request, input: Bytes): Promise<Painting> {
    const reply = await engine.text(request, input);
    const picture = withoutLastLine(reply);
    const isImage = request.format === "svg";
    const hasLesson = isImage && request.view === "method" && narrow.matches;
    return {
      picture,
      moments: reply.slice(picture.length),
      shown: isImage ? await imageOf(picture) : make("pre", { textContent: picture }),
      lesson: hasLesson ? await this.readLesson(request, input) : [],
    };
  }

  private async render(): Promise<void> {
    const { problem, view, moment, input, tab } = state;
    if (tab !== "picture" || !input) return;
    const format = this.asText.checked ? "text" : "svg";
    const request = { tool: "explain", problem, view, from: moment, format };
    const painting = await this.paint(request, input).catch(asFault);
    if (input !== state.input || view !== state.view) return;
    const failed = painting instanceof Fault;
    say(element("#picture-fault"), failed ? painting.message.replace(/^from/, "The moment") : "");
    const isLatest = moment === state.moment && this.asText.checked === (format === "text");
    button("#save-picture").disabled = failed || !isLatest;
    if (isLatest) this.canvas.ariaBusy = null;
    this.canvas.replaceChildren(...(failed ? [] : [painting.shown]));
    element("#lesson").replaceChildren(...(failed ? [] : painting.lesson));
    if (failed) return this.pause();
    this.picture = painting.picture;
    if (isLatest) this.showMoment(painting.moments);
  }
}
