// Starts the page: the still picture first, then Python, then the input.

import { startPython } from "./boot/python.js";
import { showFailure, showProgress, showStill, showWorking } from "./loading.js";
import { scriptingInterface } from "./scripting.js";

async function start() {
  const starting = startPython(showProgress);
  showStill();
  try {
    // What the still picture does not need arrives while Python does.
    const [python, { connect }] = await Promise.all([starting, import("./input.js")]);
    const app = python.pyimport("app");
    const bridge = connect(app);
    showWorking();
    bridge.flush();
    return { app, bridge };
  } catch (error) {
    showFailure(error);
    throw error;
  }
}

Object.assign(window, { sat: scriptingInterface(start()) });
