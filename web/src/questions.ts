/** The questions of `ffwd ask`, and `ffwd check`: what a user can ask about the present input. */
import { type Bytes, acceptFiles, encode, preview } from "./bytes";
import { button, element, field, menu, on } from "./dom";
import { Editor } from "./editor";
import { Fault, type Problem, asFault, engine } from "./engine";
import type { Request } from "./messages";
import { state } from "./state";
import { inDigits } from "./timeline";

async function showReply(place: string, request: Request, output?: Bytes): Promise<void> {
  const { problem, input } = state;
  const reply = await engine.call({ ...request, problem }, input, output).catch(asFault);
  if (input === state.input)
    element(place).textContent = reply instanceof Fault ? reply.message : preview(reply.bytes);
}

export class QuestionPanels {
  private readonly question = menu("#question");
  private readonly arguments = field("#arguments");
  private problem: Problem | undefined;

  constructor() {
    on(this.question, "change", () => this.describe());
    on(element("#ask"), "submit", () => {
      const question = [
        this.question.value,
        ...this.arguments.value.split(/,?\s+/).map(inDigits),
      ].join(" ");
      return showReply("#reply", { tool: "ask", question });
    });

    let file: Bytes | undefined;
    const output = new Editor(element("#output"), "Your output", () => (file = undefined));
    const check = () => showReply("#checked", { tool: "check" }, file ?? encode(output.text));
    on(button("#check"), "click", check);
    acceptFiles(button("#open-output"), element("#output"), (bytes) => {
      file = bytes;
      output.show(preview(bytes));
      void check();
    });
  }

  open(problem: Problem): void {
    this.problem = problem;
    this.question.replaceChildren(...problem.questions.map(({ name }) => new Option(name)));
    this.describe();
  }

  /** Replies are about an input, and go when it changes. */
  clear(): void {
    element("#reply").textContent = element("#checked").textContent = "";
  }

  private describe(): void {
    const question = this.problem?.questions[this.question.selectedIndex];
    Object.assign(this.arguments, {
      value: "",
      placeholder: question?.usage,
      disabled: !question?.usage,
    });
    element("#question-note").textContent = question?.summary ?? "";
    this.clear();
  }
}
