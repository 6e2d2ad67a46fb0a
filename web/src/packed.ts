/** The files that are packed into the page, each as gzip in base64. */
const holderOf = (name: string) => document.querySelector(`script[data-file="${name}"]`);

export const isPacked = (name: string): boolean => holderOf(name) !== null;
export const packed = (name: string): string => holderOf(name)?.textContent ?? "";

/** A worker can do this too. To fetch it as a data: URL would be slower. */
export async function unpack(text: string): Promise<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const { body } = new Response(bytes);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
