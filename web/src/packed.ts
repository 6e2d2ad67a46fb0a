/** The files that are packed into the page, each as gzip in base64. */
const holderOf = (name: string) => document.querySelector(`script[data-file="${name}"]`);

export const isPacked = (name: string): boolean => holderOf(name) !== null;
export const packed = (name: string): string => holderOf(name)?.textContent ?? "";

/** A worker can do this too. */
export async function unpack(text: string): Promise<ArrayBuffer> {
  const { body } = await fetch(`data:;base64,${text}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
