/** An editor for one of the user's programs, which keeps a text for each problem and language. */
import { placeholder } from "@codemirror/view";
import { isPacked } from "./packed";
import { element, fromTemplate, menu, on } from "./dom";
import { Editor } from "./editor";
import { type Language, languages } from "./languages";
import { Runner } from "./runner";
import type { Starter } from "./starters";
import { keepWork, recallWork, whenWorkChanges } from "./storage";

const isAtHand = (language: Language) => isPacked(language.worker);

export class Program {
  readonly root = fromTemplate("#program");
  /** Hears of each change to the text or the language. */
  changed = (): void => {};
  private readonly choice = menu("select", this.root);
  private readonly editor: Editor;
  private key = "";
  private shownKey = "";

  /** `stem` names its file in a problem folder. */
  constructor(
    private readonly title: string,
    private readonly stem: string,
    private readonly starter: () => Starter,
  ) {
    element("h2", this.root).textContent = title;
    this.choice.ariaLabel = `Language of ${title.toLowerCase()}`;
    for (const language of languages) {
      const label = isAtHand(language) ? language.name : `${language.name} (in ffwd-python.html)`;
      this.choice.add(
        Object.assign(new Option(label, language.name), { disabled: !isAtHand(language) }),
      );
    }
    this.editor = new Editor(element(".editor", this.root), title, () => {
      keepWork(this.shownKey, this.editor.text);
      this.changed();
    });
    on(this.choice, "change", () => {
      keepWork(this.key, this.choice.value);
      this.showText();
    });
    whenWorkChanges(() => this.refresh());
  }

  get fileName(): string {
    return `${this.stem}.${this.language.ending}`;
  }

  get text(): string {
    return this.editor.text;
  }

  open(problem: string): void {
    this.key = `${problem}/${this.title}`;
    this.refresh();
  }

  /** Shows what is stored, or else the starter. */
  refresh(): void {
    const last = languages.findIndex(
      (language) => language.name === recallWork(this.key) && isAtHand(language),
    );
    this.choice.selectedIndex = Math.max(last, 0);
    this.showText();
  }

  runner(): Runner {
    return new Runner(this.title.toLowerCase(), this.fileName, this.language, this.text);
  }

  private get language(): Language {
    return languages[this.choice.selectedIndex] as Language;
  }

  private showText(): void {
    const { name, highlighting } = this.language;
    const key = `${this.key}/${name}`;
    const text = recallWork(key) ?? this.starter()[name];
    if (key === this.shownKey && text === this.text) return;
    if (key === this.shownKey) this.editor.replace(text);
    else this.editor.reset(text, [highlighting, placeholder(`${this.title}, in ${name}`)]);
    this.shownKey = key;
    this.changed();
  }
}
