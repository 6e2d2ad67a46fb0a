/** The input of a built-in problem, and its answer. */
import { type Bytes, acceptFiles, decode, encode, preview, save } from "./bytes";
import { button, coalesced, element, field, menu, on, say } from "./dom";
import { Editor } from "./editor";
import { Fault, type Problem, asFault, engine } from "./engine";
import { state, writeLinkSoon } from "./state";

const LARGEST_EDITED = 8 << 20;
const USUAL_SIZE = "12";

export class InputPanel {
  private readonly editor = new Editor(element("#input"), "Input", () =>
    this.take(encode(this.editor.text), []),
  );
  private readonly family = menu("#family");
  private readonly solve = coalesced(() => this.showAnswer());
  private problem: Problem | undefined;
  private answer: Bytes = new Uint8Array();

  constructor(private readonly changed: () => void) {
    on(button("#sample"), "click", () => this.set(encode(this.problem?.sample ?? "")));
    on(button("#save-input"), "click", () =>
      save(`${state.problem}.in`, state.input ?? encode("")),
    );
    on(button("#save-answer"), "click", () => save(`${state.problem}.ans`, this.answer));
    on(this.family, "change", () => this.describeFamily());
    on(element("#generate"), "submit", () =>
      this.generate([this.family.value, field("#size").value.trim(), field("#seed").value.trim()]),
    );
    acceptFiles(button("#open-input"), element("#input-card"), (bytes) => this.set(bytes));
  }

  async open(problem: Problem): Promise<void> {
    const { input, recipe } = state;
    this.problem = problem;
    this.family.replaceChildren(
      ...problem.families.map(
        ({ name }) => new Option(name, name, false, name === (recipe[0] ?? "random")),
      ),
    );
    field("#size").value = recipe[1] ?? USUAL_SIZE;
    field("#seed").value = recipe[2] ?? "1";
    this.describeFamily();
    if (recipe.length > 0) await this.generate(recipe);
    else this.set(input ?? encode(problem.sample));
  }

  /** The bytes stay as they came until they are edited, so that ffwd judges the file itself. */
  set(bytes: Bytes, recipe: string[] = []): void {
    const editable = bytes.length <= LARGEST_EDITED;
    if (editable) this.editor.show(decode(bytes));
    else this.editor.showReadOnly(preview(bytes));
    element("#input-note").textContent = editable
      ? "Type, paste, or drop a file here."
      : "This input is too long to edit here.";
    this.take(bytes, recipe);
  }

  private take(bytes: Bytes, recipe: string[]): void {
    Object.assign(state, { input: bytes, recipe, moment: "" });
    writeLinkSoon();
    void this.solve();
    this.changed();
  }

  private describeFamily(): void {
    const purpose = this.problem?.families[this.family.selectedIndex]?.purpose ?? "";
    element("#purpose").textContent =
      `${this.family.value}: ${purpose}. The contest's size is ${this.problem?.size ?? 0}.`;
  }

  private async generate(recipe: string[]): Promise<void> {
    const [family = "", size = "", seed = ""] = recipe;
    const { problem } = state;
    const made = await engine.call({ tool: "gen", problem, family, size, seed }).catch(asFault);
    if (problem !== state.problem) return;
    if (made instanceof Fault) say(element("#input-fault"), made.message);
    else this.set(made.bytes, recipe);
  }

  private async showAnswer(): Promise<void> {
    const { problem, input } = state;
    const solved = await engine.call({ tool: "solve", problem }, input).catch(asFault);
    if (input !== state.input) return;
    const failed = solved instanceof Fault;
    this.answer = failed ? encode("") : solved.bytes;
    this.editor.mark(failed ? solved : undefined);
    say(element("#input-fault"), failed ? solved.message : "");
    element("#answer").textContent = preview(this.answer);
    element("#timing").textContent = failed
      ? ""
      : `in ${Math.max(solved.milliseconds, 0.1).toFixed(1)} ms`;
    button("#save-answer").disabled = failed;
  }
}
