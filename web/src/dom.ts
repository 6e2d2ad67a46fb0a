/** Small things that every panel does with the document. */

export function find<T extends Element>(
  selector: string,
  kind: new () => T,
  root: ParentNode = document,
): T {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

export const element = (selector: string, root?: ParentNode) => find(selector, HTMLElement, root);
export const button = (selector: string, root?: ParentNode) =>
  find(selector, HTMLButtonElement, root);
export const field = (selector: string, root?: ParentNode) =>
  find(selector, HTMLInputElement, root);
export const menu = (selector: string, root?: ParentNode) =>
  find(selector, HTMLSelectElement, root);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function fromTemplate(selector: string): HTMLElement {
  const holder = make("div", {});
  holder.append(find(selector, HTMLTemplateElement).content.cloneNode(true));
  return holder;
}

/** Shows a message, or hides its place if there is none. */
export function say(place: HTMLElement, message: string): void {
  place.textContent = message;
  place.hidden = !message;
}

export function on(
  target: Element,
  event: "click" | "submit" | "change" | "input",
  act: () => unknown,
): void {
  target.addEventListener(event, (happened) => {
    if (event === "submit") happened.preventDefault();
    act();
  });
}

/** Runs `work` now or, if it is running, once more afterwards: requests never pile up. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let requests = 0;
  async function catchUp(): Promise<void> {
    try {
      for (let served = 0; served < requests;) {
        served = requests;
        await work();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    requests++;
    return (running ??= catchUp());
  };
}
