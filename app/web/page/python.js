// Runs the user's Python in a worker. Its other half is app/web/page_python.cpp.
/* exported connectPython */

/** All that a worker does. It is passed on as text, so it can use nothing outside itself. */
function recordInWorker() {
  const tell = (/** @type {WorkerMessage} */ message) => /** @type {any} */ (self).postMessage(message);
  self.onmessage = async (/** @type {MessageEvent} */ event) => {
    /** @type {{order: Order, folder: string, goOnUrl: string}} */
    const {order, folder, goOnUrl} = event.data;
    let python;
    try {
      importScripts(`${folder}pyodide.js`);
      python = await loadPyodide({indexURL: folder});
    } catch (error) {
      return tell({cannotLoad: true});
    }
    python.FS.mkdirTree("recorder");
    for (const [name, text] of Object.entries(order.files)) python.FS.writeFile(name, text);
    // A busy worker gets no messages, and shared memory needs headers that a static host does not
    // send. So the page says "stop" by revoking a blob's address, which the worker polls.
    function wantsStop() {
      const request = new XMLHttpRequest();
      request.open("GET", goOnUrl, false);
      try {
        request.send();
        return request.status !== 200;
      } catch (error) {
        return true;
      }
    }
    // The program must not go on, so this waits for the page to end the worker. It waits here and
    // not in Python, because WebKit cannot end a loop that is in WebAssembly.
    function deliver(/** @type {string} */ recording) {
      tell({recording});
      for (;;);
    }
    tell({hasBegun: true});
    try {
      python.pyimport("recorder.browser").main(order.text, wantsStop, deliver);
    } catch (error) {
      tell({error: `Python ended abruptly, so nothing was recorded: ${String(error).trim().split("\n").pop()}`});
    }
  };
}

/** One run of a program, in a Python of its own. */
class PythonRun {
  /**
   * @param {Order} order
   * @param {string} folder
   * @param {(outcome: Outcome) => void} report
   */
  constructor(order, folder, report) {
    this.order = order;
    this.report = report;
    this.hasBegun = false;
    this.isStopping = false;
    /** @type {number[]} */
    this.timers = [];
    this.goOnUrl = URL.createObjectURL(new Blob(["go on"]));
    this.script = URL.createObjectURL(new Blob([`(${recordInWorker})()`], {type: "text/javascript"}));
    this.worker = new Worker(this.script);
    const cannotLoad = {error: "Running a program needs the folder “pyodide” beside this page, and it did not load. " +
                               "The examples play without it, and the desktop program needs none."};
    this.worker.onerror = () => this.finish(cannotLoad);
    this.worker.onmessage = (/** @type {{data: WorkerMessage}} */ {data}) => {
      if (!data.hasBegun) return this.finish(data.cannotLoad ? cannotLoad : data);
      this.hasBegun = true;
      this.giveUpAfter(order.maxSeconds);
    };
    this.worker.postMessage({order, folder, goOnUrl: this.goOnUrl});
  }

  /** @param {number} seconds */
  giveUpAfter(seconds) {
    const {graceSeconds, stuckMessage} = this.order;
    this.timers.push(setTimeout(() => this.finish({error: stuckMessage}), (seconds + graceSeconds) * 1000));
  }

  stop() {
    if (this.isStopping) return;
    this.isStopping = true;
    URL.revokeObjectURL(this.goOnUrl);
    if (this.hasBegun) this.giveUpAfter(0);
    else this.finish({error: "Stopped before Python had loaded."});
  }

  /** @param {Outcome} outcome */
  finish(outcome) {
    this.end();
    this.report(outcome);
  }

  end() {
    this.worker.terminate();
    this.timers.forEach(clearTimeout);
    [this.goOnUrl, this.script].forEach(URL.revokeObjectURL);
  }
}

/**
 * Restricts requests to that folder. Workers inherit the policy,
 * so a program from a stranger's link can ask the site for nothing else.
 * @param {string} folder
 */
function confineTo(folder) {
  const only = folder.replace(/[;,]/g, encodeURIComponent);
  document.head.append(Object.assign(document.createElement("meta"), {
    httpEquiv: "Content-Security-Policy",
    content: `script-src 'unsafe-inline' 'unsafe-eval' ${only}; worker-src blob:; connect-src blob: ${only}`,
  }));
}

/** @param {Program} program */
function connectPython(program) {
  /** @type {PythonRun | null} */
  let run = null;
  const report = (/** @type {Outcome} */ outcome) => program.send({type: "recorded", ...outcome});
  const folder = location.protocol.startsWith("http") ? new URL("pyodide/", location.href).href : "";
  if (folder) confineTo(folder);
  program.listeners.push(({python, order}) => {
    if (run && (order || !python)) {
      run.end();
      run = null;
    }
    if (order && folder) run = new PythonRun(order, folder, report);
    if (order && !folder) {
      report({error: "A page that was opened as a file cannot load Python. Put it on a web site with the folder " +
                     "“pyodide” beside it, or use the desktop program."});
    }
    if (run && python === "stop") run.stop();
  });
}
