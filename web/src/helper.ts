/** Someone who answers each message with one message, and can be ended at any time. */

export class Stopped extends Error {}

export class Helper<Question, Answer> {
  private waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void }[] = [];
  private ending: Error | undefined;

  constructor(private readonly line: Worker | MessagePort) {
    line.onmessage = (event: MessageEvent<Answer>) => this.waiting.shift()?.resolve(event.data);
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  ask(question: Question): Promise<Answer> {
    if (this.ending) return Promise.reject(this.ending);
    this.line.postMessage(question);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  end(reason: Error = new Stopped()): void {
    this.ending = reason;
    if (this.line instanceof Worker) this.line.terminate();
    else this.line.close();
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }
}
