/** Bytes as text and as files. */
import { make, on } from "./dom";

export type Bytes = Uint8Array<ArrayBuffer>;

export const encode = (text: string): Bytes => new TextEncoder().encode(text);
export const decode = (bytes: Bytes): string => new TextDecoder().decode(bytes);

/** As much as a browser lays out at once. */
export function preview(bytes: Bytes, most = 8000): string {
  if (bytes.length <= most) return decode(bytes);
  const whole = decode(bytes.subarray(0, most)).replace(/\d+$/, "");
  return `${whole}\n… (${bytes.length.toLocaleString("en")} bytes in all)`;
}

export function save(name: string, content: Bytes): void {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Takes a file that is chosen with the button or dropped on the area. */
export function acceptFiles(
  opener: Element,
  area: HTMLElement,
  take: (bytes: Bytes) => void,
): void {
  async function read(file: File | undefined): Promise<void> {
    if (file) take(new Uint8Array(await file.arrayBuffer()));
  }
  on(opener, "click", () => {
    const chooser = make("input", { type: "file" });
    on(chooser, "change", () => read(chooser.files?.[0]));
    chooser.click();
  });
  area.addEventListener("dragover", (event) => event.preventDefault());
  area.addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      void read(event.dataTransfer.files[0]);
    },
    { capture: true },
  );
}
