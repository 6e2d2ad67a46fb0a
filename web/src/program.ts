/** An editor for one of a record's programs, which has a text for each language. */
import { placeholder } from "@codemirror/view";
import type { Desk } from "./desk";
import { button, element, fromTemplate, menu, on } from "./dom";
import { Editor } from "./editor";
import { type Language, languages } from "./languages";
import { isPacked } from "./packed";
import type { Source } from "./records";
import { Runner } from "./runner";
import type { Starter } from "./starters";

const isAtHand = (language: Language) => isPacked(language.worker);

export class Program {
  readonly root = fromTemplate("#program");
  /** Hears of each change to the text or the language. */
  changed = (): void => {};
  private readonly choice = menu("select", this.root);
  private readonly editor: Editor;
  private desk: Desk | undefined;
  /** Names the document that the editor holds. */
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
      this.keep({ texts: { ...this.source.texts, [this.language.name]: this.editor.text } });
      this.changed();
    });
    on(this.choice, "change", () => this.keep({ language: this.choice.value }));
  }

  get fileName(): string {
    return `${this.stem}.${this.language.ending}`;
  }

  get text(): string {
    return this.editor.text;
  }

  /** Shows what the record has, or else the starter. */
  show(desk: Desk): void {
    this.desk = desk;
    const { language, texts } = this.source;
    const chosen = languages.findIndex((known) => known.name === language && isAtHand(known));
    this.choice.selectedIndex = Math.max(chosen, 0);
    const { name, highlighting } = this.language;
    const key = `${desk.record.problem}/${desk.turn}/${name}`;
    const text = texts[name] ?? this.starter()[name];
    if (key === this.shownKey && text === this.text) return;
    if (key === this.shownKey) this.editor.replace(text);
    else this.editor.reset(text, [highlighting, placeholder(`${this.title}, in ${name}`)]);
    this.shownKey = key;
    this.changed();
  }

  /** Where there is Python. Undo brings back the text that it replaces. */
  offerTemplate(make: () => Promise<string | undefined>): void {
    const offer = button("[name=template]", this.root);
    offer.hidden = !languages.some((known) => known.name === "Python" && isAtHand(known));
    on(offer, "click", async () => {
      const turn = this.desk?.turn;
      const text = await make();
      if (text === undefined || turn !== this.desk?.turn) return;
      this.keep({ language: "Python" });
      this.keep({ texts: { ...this.source.texts, Python: text } });
    });
  }

  runner(): Runner {
    return new Runner(this.title.toLowerCase(), this.fileName, this.language, this.text);
  }

  private get language(): Language {
    return languages[this.choice.selectedIndex] as Language;
  }

  private get source(): Source {
    return this.desk?.record.programs[this.stem] ?? { language: "", texts: {} };
  }

  private keep(changes: Partial<Source>): void {
    const { desk, stem, source } = this;
    desk?.change({ programs: { ...desk.record.programs, [stem]: { ...source, ...changes } } });
  }
}
