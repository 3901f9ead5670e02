// Loads the program, and connects it to the page. Start reading at `start`, at the end.
/* exported start */

/**
 * What screen readers announce. It is only ever set as text.
 * @param {Program} program
 */
function connectSpeech(program) {
  program.listeners.push(({speech: {title, ...regions}, isPlaying}) => {
    if (document.title !== `${title} · Backtrack Lab`) document.title = `${title} · Backtrack Lab`;
    element("sentence").className = "spoken";
    // While it plays, the sentences come too quickly to be read out.
    element("sentence").setAttribute("aria-busy", String(isPlaying));
    for (const [id, text] of Object.entries(regions)) {
      if (element(id).textContent !== text) element(id).textContent = text;
    }
  });
}

/**
 * Presenting asks for full screen. Where the browser refuses, as an iPhone's does, it only fills the page.
 * @param {Program} program
 */
function connectFullScreen(program) {
  let wasPresenting = false;
  program.listeners.push(({isPresenting}) => {
    if (isPresenting === wasPresenting) return;
    wasPresenting = isPresenting;
    if (isPresenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) program.send({type: "windowed"});
  });
}

/**
 * @param {Program} program
 * @param {StoredFolder} folder
 */
function connectStorage(program, folder) {
  // Otherwise the browser may clear the site's storage when the disk fills, or after some days.
  if (navigator.storage && navigator.storage.persist) navigator.storage.persist().catch(() => {});
  let lastFault = "";
  program.listeners.push(frame => {
    const fault = frame.mayHaveSaved ? folder.keep() : lastFault;
    if (fault !== lastFault) program.send({type: "kept", fault});
    lastFault = fault;
  });
  const save = () => {
    program.ask({type: "save"});
    folder.keep();
  };
  addEventListener("pagehide", save);
  // A phone may close a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

async function loadRuntime() {
  const text = atob(element("program").textContent || "");
  element("program").remove();
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new (/** @type {any} */ (window).DecompressionStream)("gzip"));
  return loadProgram({wasmBinary: await new Response(stream).arrayBuffer()});
}

async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  const context = canvas.getContext("webgl2", {alpha: false, antialias: false, depth: false});
  if (!context) {
    return fail("Backtrack Lab needs WebGL 2, which this browser does not offer. Switch on its graphics " +
                "acceleration, or try another browser.");
  }
  const runtime = await loadRuntime().catch(() => null);
  if (!runtime) {
    return fail("This browser is too old for Backtrack Lab, or has WebAssembly switched off. Try another.");
  }
  runtime.FS.mkdirTree("/Downloads");
  runtime.FS.chdir("/Downloads");
  const folder = new StoredFolder(runtime.FS);
  const program = new Program(runtime, canvas, context, folder.path);
  const mostBytes = program.ask({type: "start", isMac: /Mac|iP/.test(navigator.platform),
                                 address: location.href.split("#")[0], fragment: currentFragment()});
  connectPointer(program);
  connectKeyboard(program);
  connectFiles(program, mostBytes);
  connectHistory(program);
  connectPython(program);
  connectSpeech(program);
  connectFullScreen(program);
  connectStorage(program, folder);
  window.backtrack = {
    report() {
      if (program.ask({type: "report"}) === null) program.draw();  // The first call starts the recording.
      return JSON.parse(program.ask({type: "report"}));
    },
    trace: (from, to) => program.ask({type: "trace", from, to}),
  };
  return program.draw();
}
