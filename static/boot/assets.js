// Loads the large files that the host lists in the page. Each is gzipped, and its address is a
// file or, in the one-file export, a data: URL. So no server's headers or media types matter.

import { BootError, reasonOf } from "./errors.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const STALL_SECONDS = 20;

/** @type {Record<string, {url: string, size: number}>} */
const manifest = JSON.parse(document.getElementById("asset-manifest")?.textContent ?? "{}");

/**
 * Download assets side by side. It gives up when no byte has come for a while, however long the
 * whole takes.
 * @param {string[]} names
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<Record<string, Bytes>>}
 */
export async function loadAssets(names, onProgress) {
  const absent = names.find((name) => !manifest[name]);
  if (absent) throw new BootError("download", `${absent} is not part of this copy of the site.`);

  const total = names.reduce((sum, name) => sum + manifest[name].size, 0);
  const downloads = new AbortController();
  let received = 0;
  let silentSeconds = 0;
  // Counting ticks, not reading the clock, forgives a laptop that went to sleep.
  const watchdog = setInterval(() => {
    if (++silentSeconds >= STALL_SECONDS) downloads.abort();
  }, 1000);

  /** @param {number} count */
  function onBytes(count) {
    silentSeconds = 0;
    received += count;
    onProgress?.(Math.min(received / total, 1));
  }

  try {
    const contents = await Promise.all(names.map((n) => download(n, downloads.signal, onBytes)));
    return Object.fromEntries(names.map((name, index) => [name, contents[index]]));
  } catch (error) {
    downloads.abort();
    throw error;
  } finally {
    clearInterval(watchdog);
  }
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @param {(count: number) => void} onBytes
 */
async function download(name, signal, onBytes) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(manifest[name].url, { signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    // Gzip ends in a checksum, so a cut-off or damaged file fails here.
    const unzipped = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  } catch (error) {
    if (signal.aborted) throw new BootError("stalled", `The download of ${name} has stalled.`);
    throw new BootError("download", `${name} did not arrive whole: ${reasonOf(error)}`);
  }
}

/** @type {Map<string, Promise<void>>} */
const scripts = new Map();

/**
 * Run one of the editor's scripts, once. After a failure it can be asked for again.
 * @param {"ace.js" | "mode-python.js"} name
 */
export function loadScript(name) {
  const loading = scripts.get(name) ?? runScript(name);
  scripts.set(name, loading);
  loading.catch(() => scripts.delete(name));
  return loading;
}

/** @param {string} name */
async function runScript(name) {
  const files = await loadAssets([name]);
  const script = document.createElement("script");
  script.src = URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }));
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new BootError("start", `The browser refused to run ${name}.`));
    document.head.append(script);
  }).finally(() => URL.revokeObjectURL(script.src));
}
