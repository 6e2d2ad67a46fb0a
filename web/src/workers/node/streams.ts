/** Standard input, output and error, as files and as Node.js's streams. */
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { Readable } from "readable-stream";
import type { Bytes } from "../../bytes";
import type { Capture } from "../capture";
import type { Loop } from "./loop";
import { nextTick } from "./ticks";

const CHUNK = 1 << 16;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

// The library's own decoder is too slow for an input of megabytes.
const prototype = Buffer.prototype as Buffer;
const anyText = Reflect.get(prototype, "toString");
prototype.toString = function (this: Buffer, encoding = "utf8", start, end) {
  return /^utf-?8$/i.test(encoding)
    ? decoder.decode(this.subarray(start, end))
    : anyText.call(this, encoding, start, end);
};

export class Streams {
  private position = 0;

  constructor(
    readonly input: Bytes,
    private readonly capture: Capture,
    private readonly loop: Loop,
  ) {
    capture.unread = true;
  }

  read(most = Infinity): Buffer {
    const count = Math.min(most, this.input.length - this.position);
    this.capture.unread = false;
    this.position += count;
    return Buffer.from(this.input.buffer, this.input.byteOffset + this.position - count, count);
  }

  /** Returns the count of bytes. */
  write(file: 1 | 2, data: unknown): number {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    if (!(bytes instanceof Uint8Array))
      throw new TypeError(`what is written must be a string or a Buffer, not a ${typeof data}`);
    if (file === 1) this.capture.write(bytes);
    else this.capture.writeError(decoder.decode(bytes));
    return bytes.length;
  }

  /** It comes in chunks, as on a judge. */
  readable(): Readable {
    const stream = new Readable({
      highWaterMark: CHUNK,
      read: () =>
        this.loop.add(() => {
          const chunk = this.read(CHUNK);
          stream.push(chunk.length > 0 ? chunk : null);
        }),
    });
    return Object.assign(stream, { fd: 0 });
  }

  writable(file: 1 | 2): EventEmitter {
    const write = (data: unknown, ...rest: unknown[]) => {
      this.write(file, data);
      const done = rest.at(-1);
      if (typeof done === "function") nextTick(done as () => void);
      return true;
    };
    return Object.assign(new EventEmitter(), {
      fd: file,
      writable: true,
      write,
      end: (...rest: unknown[]) =>
        typeof rest[0] === "function" ? write("", ...rest) : write(rest[0] ?? "", rest.at(-1)),
      cork() {},
      uncork() {},
      setDefaultEncoding() {},
      setEncoding() {},
    });
  }
}
