/** Node.js's module `fs`, for the only files that the page has: the three standard ones. */
import type { Buffer } from "buffer";
import type { Loop } from "./loop";
import type { Streams } from "./streams";

type Options = BufferEncoding | { encoding?: BufferEncoding; fd?: number } | undefined;

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** A program may catch it, as one does that tries a file before standard input. */
export class NoSuchFile extends Error {
  readonly code = "ENOENT";
}

const numberOf = (file: unknown) =>
  typeof file === "number" ? file : STANDARD.indexOf(String(file));

const encodingOf = (options: Options) =>
  typeof options === "string" ? options : options?.encoding;

function open(file: unknown, ...allowed: number[]): number {
  if (allowed.includes(numberOf(file))) return numberOf(file);
  throw new NoSuchFile(`ENOENT: no such file or directory, open '${String(file)}'`);
}

function reading(streams: Streams, loop: Loop) {
  function readFileSync(file: unknown, options?: Options): Buffer | string {
    open(file, 0);
    const encoding = encodingOf(options);
    return encoding ? streams.read().toString(encoding) : streams.read();
  }
  return {
    readFileSync,
    readFile(file: unknown, ...rest: unknown[]): void {
      const done = rest.pop() as (error: null, data: Buffer | string) => void;
      loop.add(() => done(null, readFileSync(file, rest[0] as Options)));
    },
    readSync(
      file: number,
      into: Uint8Array,
      place: number | { offset?: number; length?: number } = 0,
      most?: number,
    ): number {
      open(file, 0);
      const { offset = 0, length } =
        typeof place === "number" ? { offset: place, length: most } : place;
      const bytes = streams.read(length ?? into.length - offset);
      into.set(bytes, offset);
      return bytes.length;
    },
    createReadStream(file: unknown, options?: Options) {
      open((typeof options === "object" ? options.fd : undefined) ?? file, 0);
      const encoding = encodingOf(options);
      return encoding ? streams.readable().setEncoding(encoding) : streams.readable();
    },
    fstatSync(file: number) {
      open(file, 0);
      return { size: streams.input.length };
    },
  };
}

function writing(streams: Streams) {
  const output = (file: unknown) => open(file, 1, 2) as 1 | 2;
  const writeFileSync = (file: unknown, data: unknown) => void streams.write(output(file), data);
  return {
    writeFileSync,
    appendFileSync: writeFileSync,
    writeSync(file: number, data: unknown, offset = 0, length = Infinity): number {
      const part = data instanceof Uint8Array ? data.subarray(offset, offset + length) : data;
      return streams.write(output(file), part);
    },
    createWriteStream: (file: unknown) => streams.writable(output(file)),
  };
}

export function fsFor(streams: Streams, loop: Loop): object {
  return {
    ...reading(streams, loop),
    ...writing(streams),
    existsSync: (file: string) => STANDARD.includes(file),
    openSync: (file: string) => open(file, 0, 1, 2),
    closeSync() {},
  };
}
