/** The questions of `ffwd ask`, about the present input. */
import { button, element, field, menu, on } from "./dom";
import type { Problem } from "./engine";
import { Reply } from "./replies";

export class QuestionPanel {
  private readonly question = menu("#question");
  private readonly arguments = field("#arguments");
  private readonly reply = new Reply(element("#reply"), button("#save-reply"));
  private problem: Problem | undefined;

  constructor() {
    on(this.question, "change", () => this.describe());
    on(this.arguments, "input", () => this.clear());
    on(element("#ask"), "submit", () =>
      this.reply.ask({ tool: "ask", question: `${this.question.value} ${this.arguments.value}` }),
    );
  }

  open(problem: Problem): void {
    this.problem = problem;
    this.question.replaceChildren(...problem.questions.map(({ name }) => new Option(name)));
    this.describe();
  }

  clear(): void {
    this.reply.clear();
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
