/** The script of a sandbox's frame: it starts the worker, and then only shows that it is alive. */
const workers: Worker[] = [];

onmessage = ({ data: source, ports: [forWorker, pulse] }: MessageEvent<string>) => {
  if (!forWorker || !pulse) return;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
    type: "module",
  });
  workers.push(worker);
  worker.postMessage(null, [forWorker]);
  pulse.onmessage = () => pulse.postMessage(null);
};
