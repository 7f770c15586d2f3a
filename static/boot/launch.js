// Starts Pyodide from files that are already in memory, in the page or in a worker.
// It imports nothing of ours, because a worker is handed this one file as text.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * The part of Pyodide's interface that the demo uses.
 * @typedef {object} Pyodide
 * @property {(name: string) => any} pyimport
 * @property {(code: string) => any} runPython
 * @property {{mkdirTree(path: string): void, writeFile(path: string, content: Bytes): void}} FS
 */

export const RUNTIME_FILES = [
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide.asm.mjs",
  "pyodide.mjs",
  "pyodide-lock.json",
  "demo.bundle",
];

const OUR_FOLDER = "/demo"; // The host compiles our bytecode for this path.
const IN_MEMORY = "memory:/";

/**
 * @param {Record<string, Bytes>} files the RUNTIME_FILES, by name
 * @param {object} [options] more options for `loadPyodide`
 * @returns {Promise<Pyodide>}
 */
export async function launch(files, options) {
  const [wasm, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    WebAssembly.compile(files["pyodide.asm.wasm"]),
    importBytes(files["pyodide.mjs"]),
    importBytes(files["pyodide.asm.mjs"]),
  ]);
  const pyodide = await fromMemory(files, wasm, () =>
    loadPyodide({ indexURL: IN_MEMORY, createPyodideModule, ...options }),
  );
  unpack(files["demo.bundle"], pyodide);
  return pyodide;
}

/** @param {Bytes} code */
function importBytes(code) {
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * Pyodide insists on fetching its own files, and waits for ever if its WebAssembly fails to start.
 * So, for as long as it loads, stand in for the two functions that it calls.
 * @param {Record<string, Bytes>} files
 * @param {WebAssembly.Module} module
 * @param {() => Promise<Pyodide>} load
 * @returns {Promise<Pyodide>}
 */
function fromMemory(files, module, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url, init) => {
      const name = String(url).split(IN_MEMORY)[1];
      if (!name) return fetch(url, init);
      return new Response(name.endsWith(".wasm") ? null : files[name]);
    };
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/**
 * Write out our Python files. The bundle is a line of JSON with each path and size, then the files.
 * @param {Bytes} bundle
 * @param {Pyodide} pyodide
 */
function unpack(bundle, pyodide) {
  let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    const path = `${OUR_FOLDER}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bundle.subarray(start, start + size));
    start += size;
  }
  pyodide.runPython(`import sys; sys.path.insert(0, "${OUR_FOLDER}")`);
}
