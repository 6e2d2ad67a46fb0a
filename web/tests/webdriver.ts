/** Playwright drives only its own builds of Firefox and WebKit, so this speaks WebDriver to the
 * system's. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class Browser {
  private driver: ChildProcess | undefined;
  private address = "";

  async start([program = "", ...flags]: string[], alwaysMatch: object): Promise<void> {
    const port = await freePort();
    this.driver = spawn(program, [...flags, `--port=${port}`], { detached: true, stdio: "ignore" });
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.address}/status`)).toPass();
    const session = await this.post("/session", { capabilities: { alwaysMatch } });
    this.address += `/session/${(session as { sessionId: string }).sessionId}`;
  }

  /** The driver leads a process group of its own. */
  async end(): Promise<void> {
    await fetch(this.address, { method: "DELETE" }).catch(() => {});
    if (this.driver?.pid) process.kill(-this.driver.pid);
  }

  async post(path: string, body: object = {}): Promise<unknown> {
    const headers = { "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(this.address + path, request);
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  /** The script has `it`, the element, and `text`. */
  run(selector: string, script: string, text = ""): Promise<unknown> {
    return this.post("/execute/sync", {
      script: `const it = document.querySelector(arguments[0]), text = arguments[1]; ${script}`,
      args: [selector, text],
    });
  }

  textOf(selector: string) {
    return expect.poll(() => this.run(selector, "return it?.innerText ?? ''"));
  }

  async click(selector: string): Promise<void> {
    await this.run(selector, "it.click()");
  }

  /** In place of all that the editor holds. */
  async paste(editor: string, text: string): Promise<void> {
    await this.textOf(`${editor} .cm-content`).toBeTruthy();
    await this.run(
      `${editor} .cm-content`,
      `it.focus();
       it.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
       const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true });
       event.clipboardData.setData("text/plain", text);
       it.dispatchEvent(event);`,
      text,
    );
  }
}
