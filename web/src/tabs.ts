/** A row of tabs, which the arrow keys move along. */
import { element, on } from "./dom";

const panelOf = (tab: Element) => tab.getAttribute("aria-controls") ?? "";

export class Tabs {
  private readonly tabs: HTMLElement[];

  constructor(
    list: HTMLElement,
    private readonly chosen: (panel: string) => void,
  ) {
    this.tabs = [...list.querySelectorAll("button")];
    for (const [i, tab] of this.tabs.entries()) {
      on(tab, "click", () => this.choose(panelOf(tab)));
      tab.onkeydown = ({ key }) => {
        const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
        const next = step ? this.tabs.at((i + step) % this.tabs.length) : undefined;
        next?.focus();
        next?.click();
      };
    }
  }

  /** An unknown panel means the first. */
  choose(panel: string): void {
    const shown = this.tabs.find((tab) => panelOf(tab) === panel) ?? this.tabs[0];
    for (const tab of this.tabs) {
      tab.ariaSelected = String(tab === shown);
      tab.tabIndex = tab === shown ? 0 : -1;
      element(`#${panelOf(tab)}`).hidden = tab !== shown;
    }
    if (shown) this.chosen(panelOf(shown));
  }
}
