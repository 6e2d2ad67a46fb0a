import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** The shell is Chromium without its windows, whose making is a large part of a short test. */
const browser = process.env.CHROMIUM ?? "chromium-headless-shell";
const executablePath = execFileSync("which", [browser], { encoding: "utf8" }).trim();

/** The whole browser does this unasked. It gives a program's frame a process of its own. */
const ISOLATED_FRAMES = "--site-per-process";

/** One test fills it. */
const SMALLER_HEAP = "--js-flags=--max-old-space-size=1024";

export default defineConfig({
  outputDir: "../build-web/test-results",
  reporter: "list",
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 120_000 },
  use: {
    launchOptions: { executablePath, args: [ISOLATED_FRAMES, SMALLER_HEAP] },
    viewport: { width: 1440, height: 900 },
  },
});
