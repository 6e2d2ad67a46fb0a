/** All that this browser keeps for the user, to open, rename or delete. */
import type { Desk } from "../desk";
import { button, coalesced, element, find, fromTemplate, on } from "../dom";
import { type LongInput, allInputs, deleteInput, describeInput } from "../long-inputs";
import {
  OWN,
  type Saved,
  allRecords,
  deleteRecord,
  findRecord,
  nameOf,
  storeRecord,
} from "../records";
import { latestLink } from "../state";
import { announceChange, whenStorageChanges } from "../storage";

interface Entry {
  name: string;
  link: string;
  isShown: boolean;
  rename(name: string): void;
  remove(): unknown;
}

function entryOfInput(input: LongInput): Entry {
  const { id, problem, length } = input;
  const time = new Date(parseInt(id)).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const size = length ? `, ${Math.round(length / 1000).toLocaleString("en")} KB` : "";
  return {
    name: input.name ?? `Input for ${problem}${size}, ${time}`,
    link: `#${new URLSearchParams({ problem, kept: id }).toString()}`,
    isShown: false,
    rename: (name) => describeInput(id, { name }),
    remove: () => deleteInput(input),
  };
}

function linkOf({ id, problem }: Saved): string {
  const link = new URLSearchParams(latestLink(problem).slice(1));
  if (problem !== OWN) link.set("tab", "test");
  link.set("record", id);
  return `#${link.toString()}`;
}

function rowOf(entry: Entry): HTMLElement {
  const row = element("li", fromTemplate("#saved-entry"));
  const ariaCurrent = entry.isShown ? "true" : null;
  Object.assign(find("a", HTMLAnchorElement, row), {
    textContent: entry.name,
    href: entry.link,
    ariaCurrent,
  });
  for (const action of row.querySelectorAll("button"))
    action.ariaLabel = `${action.name} ${entry.name}`;
  on(button("[name=Rename]", row), "click", () => {
    const name = prompt("Its new name:", entry.name)?.trim();
    if (name) entry.rename(name);
    announceChange();
  });
  on(button("[name=Delete]", row), "click", () => {
    if (confirm(`Delete "${entry.name}"? That cannot be undone.`)) void entry.remove();
  });
  return row;
}

export class SavedList {
  readonly show = coalesced(() => this.fill());
  /** Rows stay while they can, and so keep the focus. */
  private shown = "";

  constructor(private readonly desk: Desk) {
    whenStorageChanges(() => void this.show());
  }

  private entryOfRecord(record: Saved): Entry {
    const { id } = record;
    return {
      name: nameOf(record),
      link: linkOf(record),
      isShown: id === this.desk.record.id,
      rename: (name) => storeRecord({ ...(findRecord(id) ?? record), name }),
      remove: () => {
        deleteRecord(id);
        if (id === this.desk.record.id) this.desk.openLatest();
      },
    };
  }

  private async fill(): Promise<void> {
    if (element("#own").hidden) return;
    const inputs = await allInputs();
    const entries = [
      ...allRecords().map((record) => this.entryOfRecord(record)),
      ...inputs.map(entryOfInput),
    ];
    const shown = JSON.stringify(entries);
    if (shown !== this.shown) element("#saved").replaceChildren(...entries.map(rowOf));
    this.shown = shown;
    element("#nothing-saved").hidden = entries.length > 0;
  }
}
