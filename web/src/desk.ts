/** The one record that this tab shows of a problem. Its panels show this, and tell it of edits.
 *
 * A tab follows what others write to that record until it edits it itself. From then on its version
 * is its own: if another tab stores a different one, this one's becomes a copy. */
import { element } from "./dom";
import {
  type Saved,
  type Work,
  allRecords,
  findRecord,
  nameOf,
  newRecord,
  storeRecord,
  storedRecord,
} from "./records";
import { announceChange, newId, recallJson, remember, whenStorageChanges } from "./storage";

/** What the tab keeps for itself, for after a reload or Back. */
interface Memo {
  id: string;
  /** Its version, if it has edited it. */
  edited?: Saved;
  /** The stored revision that this follows from. */
  base?: string;
}

export class Desk {
  record: Readonly<Saved>;
  /** Counts the records that it has shown. Undo must not reach from one into another. */
  turn = 0;
  /** Hears of each change, with the record as it was. */
  changed: (before: Saved) => void = () => {};
  private hasEdited = false;
  private base: string | undefined;

  /** `starter` is shown while the problem has no record, and is stored only once it is edited. */
  constructor(
    private readonly problem: string,
    private readonly starter: Partial<Work> = {},
  ) {
    const memo = recallJson("sessionStorage", `desk/${problem}`) as Memo | undefined;
    const latest = this.latest();
    this.record = memo?.edited ?? findRecord(memo?.id ?? "") ?? latest;
    this.hasEdited = memo?.edited !== undefined;
    this.base = this.hasEdited ? memo?.base : storedRecord(this.record.id)?.revision;
    this.catchUp();
    if (this.hasEdited && this.record.revision !== this.base) this.save(this.record);
    this.keepMemo();
    whenStorageChanges(() => this.catchUp());
  }

  /** False if this browser has no such record. */
  open(id: string): boolean {
    const record = id === this.record.id ? undefined : findRecord(id);
    if (record?.problem === this.problem) this.turnTo(record);
    return id === this.record.id;
  }

  /** Goes on to a new record. The present one stays as it is. */
  start(work: Partial<Work>): void {
    this.turnTo(newRecord({ ...work, problem: this.problem }));
    if (work.statement) this.change({});
  }

  /** For when the present one has been deleted. */
  openLatest(): void {
    this.turnTo(this.latest());
  }

  change(changes: Partial<Work>): void {
    const before = this.record;
    this.hasEdited = true;
    this.save({ ...before, ...changes });
    this.changed(before);
    announceChange();
  }

  private latest(): Saved {
    const { problem, starter } = this;
    return (
      allRecords().find((record) => record.problem === problem) ??
      newRecord({ ...starter, problem })
    );
  }

  private turnTo(record: Saved): void {
    const before = this.record;
    this.record = record;
    this.base = storedRecord(record.id)?.revision;
    this.hasEdited = false;
    this.turn++;
    this.keepMemo();
    element("#other-tab").hidden = true;
    this.changed(before);
  }

  private get isOutdated(): boolean {
    const stored = storedRecord(this.record.id);
    return stored !== undefined && ![this.base, this.record.revision].includes(stored.revision);
  }

  private save(version: Saved): void {
    const { isOutdated } = this;
    const name = findRecord(version.id)?.name ?? version.name;
    this.record = isOutdated
      ? newRecord({ ...version, name: `${nameOf({ ...version, name })} (copy)` })
      : { ...version, name, revision: newId() };
    if (isOutdated) element("#other-tab").hidden = false;
    if (storeRecord(this.record)) this.base = this.record.revision;
    this.keepMemo();
  }

  private catchUp(): void {
    const before = this.record;
    const stored = storedRecord(before.id);
    if (!stored || !this.isOutdated) return;
    if (this.hasEdited) return this.change({});
    this.record = stored;
    this.base = stored.revision;
    this.changed(before);
  }

  /** Where there is no room for its version, an older one must not stay. */
  private keepMemo(): void {
    const { record, base, hasEdited } = this;
    const memo: Memo = { id: record.id };
    const keep = (kept: Memo) =>
      remember("sessionStorage", `desk/${this.problem}`, JSON.stringify(kept));
    if (!hasEdited || !keep({ ...memo, edited: record, base })) keep(memo);
  }
}
