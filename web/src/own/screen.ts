/** The screen for any other problem: the saved ones, and one's statement, layout, samples and test. */
import exampleLayout from "../../../examples/array/array.layout?raw";
import { Bench } from "../bench";
import { save } from "../bytes";
import { Desk } from "../desk";
import { button, element, field, on, say } from "../dom";
import { Fault, asFault, engine } from "../engine";
import { Program } from "../program";
import { OWN, type Saved, findRecord } from "../records";
import { emptySolution, exampleBruteForce, exampleSolution, nothing } from "../starters";
import { LAYOUT, STATEMENT, editFiles, filledFiles, hasFlag, withFlag } from "./files";
import { LayoutPanel } from "./layout";
import { SavedList } from "./list";
import { SamplesPanel } from "./samples";
import { StatementPanel } from "./statement";

const NOT_HERE = "This browser does not have the problem that the link names. A zip can carry it.";
/** A layout with no statement began as the example's. */
const isExample = ({ files, statement }: Saved) =>
  LAYOUT in files && !statement && !(STATEMENT in files);

export class OwnProblem {
  private readonly desk = new Desk(OWN, { files: { [LAYOUT]: exampleLayout } });
  private readonly solution = new Program("Your solution", "mine", () =>
    isExample(this.desk.record) ? exampleSolution : emptySolution,
  );
  private readonly reference = new Program("Your brute force", "brute", () =>
    isExample(this.desk.record) ? exampleBruteForce : nothing,
  );
  private readonly bench = new Bench(element("#own-bench"), {
    solution: this.solution,
    reference: this.reference,
    task: () => ({ files: filledFiles(this.desk) }),
  });
  private readonly list = new SavedList(this.desk);
  private readonly statement = new StatementPanel(this.desk);
  private readonly samples = new SamplesPanel(this.desk);
  private readonly layout = new LayoutPanel(this.desk, (task, isSound) => {
    if (task) this.bench.offerLimits(task);
    this.statement.hearOfLayout(isSound);
  });
  private turn = -1;

  constructor() {
    const several = field("#several-answers");
    on(several, "change", () =>
      editFiles(this.desk, withFlag(this.desk.record.files, "several_answers", several.checked)),
    );
    on(button("#save-folder"), "click", () => this.saveFolder());
    on(button("#new-problem"), "click", () => {
      const source = { language: "", texts: nothing };
      this.desk.start({ programs: { mine: { ...source, texts: emptySolution }, brute: source } });
      this.statement.focus();
    });
    this.reference.offerTemplate(() => this.template());
    this.desk.changed = (before) => this.show(before);
  }

  /** With no id, the record that this tab showed last. */
  open(id: string): void {
    const isFound = !id || this.desk.open(id);
    this.show(this.desk.record);
    say(element("#saved-fault"), isFound ? "" : NOT_HERE);
  }

  private show(before: Saved): void {
    const { record, turn } = this.desk;
    const isAnother = turn !== this.turn;
    const haveFilesChanged = JSON.stringify(before.files) !== JSON.stringify(record.files);
    this.turn = turn;
    if (isAnother || before.files[STATEMENT] !== record.files[STATEMENT]) this.bench.forget();
    if (haveFilesChanged) this.bench.outdate();
    this.statement.show(isAnother);
    this.samples.show(isAnother);
    if (isAnother || haveFilesChanged) this.layout.show(isAnother);
    for (const program of [this.solution, this.reference]) program.show(this.desk);
    field("#several-answers").checked = hasFlag(record.files, "several_answers");
    void this.list.show();
    this.writeAddress();
  }

  private writeAddress(): void {
    const { id } = this.desk.record;
    const link = `#problem=${OWN}${findRecord(id) ? `&record=${id}` : ""}`;
    const isHere = new URLSearchParams(location.hash.slice(1)).get("problem") === OWN;
    if (isHere && location.hash !== link) history.replaceState(null, "", link);
  }

  private async template(): Promise<string | undefined> {
    const text = await engine
      .text({ tool: "template", files: filledFiles(this.desk) })
      .catch(asFault);
    if (!(text instanceof Fault)) return text;
    this.bench.tell(`no template: ${text.message}`);
    return undefined;
  }

  private async saveFolder(): Promise<void> {
    const files = filledFiles(this.desk);
    for (const { fileName, text } of [this.solution, this.reference])
      if (text.trim()) files[fileName] = text;
    const zip = await engine.call({ tool: "zip", files }).catch(asFault);
    if (zip instanceof Fault) this.bench.tell(`no zip: ${zip.message}`);
    else save("problem.zip", zip.bytes);
  }
}
