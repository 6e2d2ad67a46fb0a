/** A worker that answers each message with one message, and can be ended at any time. */

export class Stopped extends Error {}

export class Helper<Question, Answer> {
  private readonly worker: Worker;
  private waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void }[] = [];
  private ending: Error | undefined;

  /** A data: URL works from file://, and gives the worker no access to the page's storage. */
  constructor(source: string) {
    this.worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
      type: "module",
    });
    this.worker.onmessage = (event: MessageEvent<Answer>) =>
      this.waiting.shift()?.resolve(event.data);
    this.worker.onerror = (event) => this.end(new Error(event.message || "a worker failed"));
  }

  ask(question: Question): Promise<Answer> {
    if (this.ending) return Promise.reject(this.ending);
    this.worker.postMessage(question);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  end(reason: Error = new Stopped()): void {
    this.ending = reason;
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }
}
