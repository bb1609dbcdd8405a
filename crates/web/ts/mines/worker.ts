/** A worker's script must be of the page's origin. One on a CDN can be imported by one that is. */
export function importingWorker(file: string): Worker {
  const here = import.meta.url;
  const script = `import ${JSON.stringify(new URL(file, here))}`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  URL.revokeObjectURL(url);
  return worker;
}
