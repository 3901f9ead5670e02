// Opening, dropping, pasting, copying and downloading.
/* exported connectFiles */

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * `execCommand` is tried first. It works on plain HTTP and in frames too, but only while an event is being handled.
 * @param {string} text
 */
async function copy(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    if (event.clipboardData) event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isDone = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isDone) await navigator.clipboard.writeText(text);
}

/**
 * The picker, drops, the clipboard and downloads. The program works in a folder in memory. What the
 * user opens is put there, and whatever else turns up there is downloaded.
 * @param {Program} program
 * @param {number} mostBytes
 */
function connectFiles(program, mostBytes) {
  const FS = program.runtime.FS;
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  const complain = (/** @type {string} */ text) => program.send({type: "error", text});
  const tooLarge = `larger than the limit of ${mostBytes >> 20} MB`;
  /** @type {Map<string, number>} */
  const known = new Map();

  /**
   * A workspace or a lesson stays, so that saving it again needs no name.
   * @param {string} name
   */
  function finish(name) {
    if (name.endsWith(".toml")) known.set(name, FS.stat(name).ino);
    else FS.unlink(name);
  }

  /**
   * @param {"dropped" | "picked"} type
   * @param {File[]} files
   */
  async function open(type, files) {
    if (files.length > 1) return complain(`These are ${files.length} files. Drop one at a time.`);
    const name = files[0].name;
    if (files[0].size > mostBytes) return complain(`${name}: ${tooLarge}`);
    try {
      FS.writeFile(name, new Uint8Array(await files[0].arrayBuffer()));
    } catch (error) {
      return complain(`${name}: the browser cannot read it. Is it a folder?`);
    }
    program.send({type, text: name});
    return finish(name);
  }

  const paste = (/** @type {string} */ text) =>
    text.length > mostBytes ? complain(`The clipboard is ${tooLarge}.`) : program.send({type: "paste", text});
  const askToPaste = async () => paste(await navigator.clipboard.readText());

  picker.addEventListener("change", () => {
    if (picker.files && picker.files.length > 0) open("picked", [...picker.files]);
    picker.value = "";  // So that choosing the same file again counts as a change.
  });
  addEventListener("dragover", event => event.preventDefault());
  for (const type of ["drop", "paste"]) {
    addEventListener(type, event => {
      const data = event instanceof DragEvent ? event.dataTransfer : /** @type {ClipboardEvent} */ (event).clipboardData;
      if (!data) return;
      event.preventDefault();
      // Cells from a spreadsheet come with a picture of them, as a file.
      const text = data.getData("text/plain");
      const files = [...data.files].filter(file => !text || !file.type.startsWith("image/"));
      if (files.length > 0) open("dropped", files);
      else paste(text);
    });
  }

  program.listeners.push(frame => {
    if (frame.pick) picker.click();
    if (frame.copy !== undefined) copy(frame.copy).catch(() => complain("This browser does not let the page copy."));
    if (frame.paste) askToPaste().catch(() => complain(
      "This browser does not let the menu paste. Press Ctrl+V, or save the text as a file and open that."));
    for (const name of FS.readdir(".").slice(2)) {
      if (known.get(name) === FS.stat(name).ino) continue;
      download(name, FS.readFile(name));
      finish(name);
    }
  });
}
