// Starts the worker's wasm. A rejected promise does not reach the page, so a failure is reported as an error.
importScripts("./irlab-worker.js");
wasm_bindgen({ module_or_path: "./irlab-worker_bg.wasm" }).catch(reportError);
