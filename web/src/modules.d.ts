/// <reference types="vite/client" />

/** The bundled source of a file in workers/. */
declare module "worker:*" {
  const source: string;
  export default source;
}
