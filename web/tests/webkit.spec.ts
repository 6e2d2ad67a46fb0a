/** Playwright cannot drive WebKitGTK, so this speaks WebDriver to it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { addressOf, inProject } from "./support";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

test("the page works from file:// in WebKitGTK", async () => {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let session = "";
  async function post<Value>(path: string, body: object): Promise<Value> {
    const address = `http://127.0.0.1:${port}/session${session}${path}`;
    const response = await fetch(address, { method: "POST", body: JSON.stringify(body) });
    return ((await response.json()) as { value: Value }).value;
  }
  const run = (script: string, ...args: string[]) => post("/execute/sync", { script, args });
  const textOf = (selector: string) =>
    expect.poll(() => run("return document.querySelector(arguments[0])?.innerText", selector));
  const click = (selector: string) => run("document.querySelector(arguments[0]).click()", selector);
  const type = (selector: string, text: string) =>
    run(
      `document.querySelector(arguments[0] + " .cm-content").focus();
       document.execCommand("selectAll");
       const clipboardData = new DataTransfer();
       clipboardData.setData("text/plain", arguments[1]);
       document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));`,
      selector,
      text,
    );

  try {
    await expect(async () => {
      session = `/${(await post<{ sessionId: string }>("", { capabilities: {} })).sessionId}`;
    }).toPass();
    await post("/url", { url: addressOf({ problem: "conductors", tab: "picture" }) });
    await textOf("#answer").toBe("10 9 7\n");
    await textOf("#span").toContain("from 0 to");
    await click("[data-problem=own]");
    await textOf("#samples").toMatch(/\d/);
    await click("#own [name=start]");
    await textOf("#own .report").toMatch(/^wrong answer.*\n1\n-1\n/s);
    await type("#pasted", readFileSync(inProject("examples/statement.txt"), "utf8"));
    await textOf("#layout").toContain("repeat n-1 tree(n)");
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
});
