/** An editor for one of the user's programs, which keeps a text for each problem and language. */
import { isPacked } from "./bytes";
import { element, fromTemplate, menu, on } from "./dom";
import { Editor } from "./editor";
import { type Language, languages } from "./languages";
import { Runner } from "./runner";
import type { Starter } from "./starters";
import { recall, remember } from "./storage";

const isAtHand = (language: Language) => language.files.every(isPacked);

export class Program {
  readonly root = fromTemplate("#program");
  private readonly choice = menu("select", this.root);
  private readonly editor: Editor;
  private key = "";

  constructor(
    private readonly title: string,
    private readonly starter: Starter,
  ) {
    element("h2", this.root).textContent = title;
    this.choice.ariaLabel = `Language of ${title.toLowerCase()}`;
    for (const language of languages) {
      const label = isAtHand(language) ? language.name : `${language.name} (in ffwd-python.html)`;
      this.choice.add(
        Object.assign(new Option(label, language.name), { disabled: !isAtHand(language) }),
      );
    }
    this.editor = new Editor(element(".editor", this.root), title, () =>
      remember(`${this.key}/${this.language.name}`, this.editor.text),
    );
    on(this.choice, "change", () => {
      remember(this.key, this.choice.value);
      this.show();
    });
  }

  private get language(): Language {
    return languages[this.choice.selectedIndex] as Language;
  }

  private show(): void {
    const { name, highlighting } = this.language;
    this.editor.show(recall(`${this.key}/${name}`) ?? this.starter[name], highlighting);
  }

  open(problem: string): void {
    this.key = `${problem}/${this.title}`;
    const last = languages.findIndex(
      (language) => language.name === recall(this.key) && isAtHand(language),
    );
    this.choice.selectedIndex = Math.max(last, 0);
    this.show();
  }

  runner(): Runner {
    return new Runner(this.title, this.language, this.editor.text);
  }
}
