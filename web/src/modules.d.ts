/// <reference types="vite/client" />

/** The bundled source of a file in workers/. */
declare module "worker:*" {
  const source: string;
  export default source;
}

/** What the Node.js that built the page has. */
declare module "node-names" {
  const names: {
    /** JavaScript's own globals. */
    language: string[];
    /** For each module, and for `globalThis`, whether each member is a function. */
    members: Record<string, Record<string, boolean> | undefined>;
  };
  export default names;
}
