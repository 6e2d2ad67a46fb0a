/** Runs a user's JavaScript as Node.js would, again and again in one worker. */
import { serve } from "./capture";
import { type Program, compile } from "./node/compile";
import { LIBRARIES } from "./node/modules";
import { Realm } from "./node/realm";
import { Run } from "./node/run";

let program: Program | undefined;
let run: Run | undefined;
let realm: Realm | undefined;

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  run?.fail(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  run?.fail(event.error);
});

serve(async (question, capture) => {
  switch (question.step) {
    case "start":
      realm = new Realm(LIBRARIES);
      return;
    case "compile":
      program = compile(question.source, capture);
      return;
    case "run":
      run = new Run(question.input, capture);
      return program && run.play(program);
    case "tidy":
      run = undefined;
      return capture.report({ status: realm?.restore() ? 0 : 1 });
  }
});
