/** The input of a built-in problem, and its answer. */
import { type Bytes, acceptFiles, encode, preview, save } from "./bytes";
import { button, coalesced, element, field, menu, on, say } from "./dom";
import { Editor } from "./editor";
import { Fault, type Problem, asFault, engine } from "./engine";
import { latestInput, recallInput } from "./long-inputs";
import { change, changeInput, state } from "./state";

const USUAL_SIZE = "12";
const NOT_IN_LINK =
  "This link's input was too long for it to hold, and this browser does not have it.";

export class InputPanel {
  private readonly editor = new Editor(element("#input"), "Input", (isNewText) => {
    changeInput(this.editor.bytes, [], "", !isNewText && !this.editor.isLocked);
    this.noteChange("");
    this.describeEditor();
  });
  private readonly family = menu("#family");
  private readonly solve = coalesced(() => this.showAnswer());
  private problem: Problem | undefined;
  /** Undefined unless it is that of the present input. */
  private answer: Bytes | undefined;
  /** Why the input is not the one that the link named, or "". */
  private remark = "";
  /** Counts the inputs that were asked for. Only the latest may arrive. */
  private requests = 0;

  constructor(private readonly changed: () => void) {
    on(button("#sample"), "click", () => this.showSample(""));
    on(
      button("#save-input"),
      "click",
      () => state.input && save(`${state.problem}.in`, state.input),
    );
    on(
      button("#save-answer"),
      "click",
      () => this.answer && save(`${state.problem}.ans`, this.answer),
    );
    on(this.family, "change", () => this.describeFamily());
    on(element("#generate"), "submit", () => this.generate());
    acceptFiles(button("#open-input"), element("#input-card"), (bytes) => this.set(bytes));
  }

  /** Shows the input that the link names, or else the long one that the problem was left with. */
  async open(problem: Problem, remark: string): Promise<void> {
    const { input, recipe, moment } = state;
    const namesNone = !input && recipe.length === 0 && !remark;
    const kept = state.kept || (namesNone ? latestInput(problem.name) : "");
    const request = ++this.requests;
    if (problem !== this.problem) this.offer(problem);
    if (recipe.length === 0 && !kept)
      return input ? this.set(input, [], moment) : this.showSample(remark, moment);
    this.showWork(kept ? "fetching…" : "generating…");
    const found = kept ? await recallInput(kept) : await this.make(recipe);
    if (request !== this.requests) return;
    if (found instanceof Fault)
      return this.showSample(`This link's input cannot be made: ${found.message}.`);
    if (!found) return this.showSample(NOT_IN_LINK);
    if (!kept) this.showRecipe(recipe);
    change({ input: found, kept });
    this.show(found, "");
  }

  /** The bytes stay as they came until they are edited, so that ffwd judges the file itself. */
  set(bytes: Bytes, recipe: string[] = [], moment = "", remark = ""): void {
    changeInput(bytes, recipe, moment);
    this.show(bytes, remark);
  }

  private offer(problem: Problem): void {
    this.problem = problem;
    this.editor.reset("");
    element("#answer").textContent = "";
    this.family.replaceChildren(...problem.families.map(({ name }) => new Option(name)));
    this.showRecipe([]);
  }

  private showRecipe([family = "random", size = USUAL_SIZE, seed = "1"]: string[]): void {
    this.family.value = family || "random";
    field("#size").value = size;
    field("#seed").value = seed;
    this.describeFamily();
  }

  private showSample(remark: string, moment = ""): void {
    const sample = encode(this.problem?.sample ?? "");
    this.set(sample, [], moment, remark && `${remark} This is the sample.`);
  }

  private show(bytes: Bytes, remark: string): void {
    this.noteChange(remark);
    this.editor.replaceWithFile(bytes);
    this.describeEditor();
  }

  private noteChange(remark: string): void {
    this.requests++;
    this.remark = remark;
    this.showWork("solving…");
    void this.solve();
    this.changed();
  }

  private describeEditor(): void {
    element("#input-note").textContent = this.editor.isLocked
      ? "This input is too long to edit here."
      : "Type, paste, or drop a file here.";
  }

  private showWork(work: string): void {
    this.answer = undefined;
    element("#answer").ariaBusy = "true";
    element("#timing").textContent = work;
    button("#save-answer").disabled = true;
    say(element("#input-fault"), "");
  }

  private describeFamily(): void {
    const purpose = this.problem?.families[this.family.selectedIndex]?.purpose ?? "";
    element("#purpose").textContent =
      `${this.family.value}: ${purpose}. The contest's size is ${this.problem?.size ?? 0}.`;
  }

  private make([family = "", size = "", seed = ""]: string[]): Promise<Bytes | Fault> {
    return engine
      .call({ tool: "gen", problem: state.problem, family, size, seed })
      .then(({ bytes }) => bytes, asFault);
  }

  private async generate(): Promise<void> {
    const recipe = [this.family.value, field("#size").value.trim(), field("#seed").value.trim()];
    const request = ++this.requests;
    this.showWork("generating…");
    const made = await this.make(recipe);
    if (request !== this.requests) return;
    if (made instanceof Fault) this.noteChange(made.message);
    else this.set(made, recipe);
  }

  private async showAnswer(): Promise<void> {
    const { problem, input } = state;
    const { requests } = this;
    if (!input) return;
    const solved = await engine.call({ tool: "solve", problem }, input).catch(asFault);
    if (requests !== this.requests) return;
    const fault = solved instanceof Fault ? solved : undefined;
    this.answer = solved instanceof Fault ? undefined : solved.bytes;
    this.editor.mark(fault);
    say(element("#input-fault"), this.remark || (fault?.message ?? ""));
    element("#answer").textContent = this.answer ? preview(this.answer) : "";
    element("#answer").ariaBusy = null;
    element("#timing").textContent =
      solved instanceof Fault ? "" : `in ${Math.max(solved.milliseconds, 0.1).toFixed(1)} ms`;
    button("#save-answer").disabled = !this.answer;
  }
}
