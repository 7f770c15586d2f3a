// Runs compiler.py in Pyodide under Node: node compiler.mjs PYODIDE_FOLDER JOB_FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({ indexURL: runtime });
  pyodide.FS.writeFile("/tmp/job.zip", readFileSync(join(folder, "job.zip")));
  pyodide.runPython("import sys; sys.argv = ['compiler.py', '/tmp']");
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  writeFileSync(join(folder, "done.zip"), pyodide.FS.readFile("/tmp/done.zip"));
} catch (error) {
  console.error(String(error)); // Left to itself, Node would print a megabyte of minified source.
  process.exit(1);
}
