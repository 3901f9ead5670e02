// Opening, dropping, pasting, copying and downloading.
/* exported connectFiles */

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  // WebKit drops a download if the next one starts at once.
  await new Promise(resolve => setTimeout(resolve, 500));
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

/** @type {(file: File) => [string, File]} */
const named = file => [file.name, file];

/**
 * Each file of a dropped file or folder, with its path.
 * @param {FileSystemEntry | null} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesBelow(entry) {
  if (!entry) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {  // A browser lists a hundred entries at a time.
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found;
    found.push(...(await Promise.all(some.map(filesBelow))).flat());
  }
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
  let drops = 0;
  let downloads = Promise.resolve();

  /**
   * A workspace or a lesson stays, so that saving it again needs no name.
   * @param {string} name
   */
  function finish(name) {
    if (name.endsWith(".toml")) known.set(name, FS.stat(name).ino);
    else FS.unlink(name);
  }

  /**
   * Opens one file under its own name. Several are put into a folder, and that is opened.
   * @param {"dropped" | "picked"} type
   * @param {[string, File][]} files
   */
  async function open(type, files) {
    const isOne = files.length === 1 && !files[0][0].includes("/");
    if (files.reduce((sum, [, file]) => sum + file.size, 0) > mostBytes)
      return complain(isOne ? `${files[0][0]}: ${tooLarge}` : `These files together are ${tooLarge}.`);
    const folder = `/files ${++drops}`;
    // Files from different folders may have one name.
    const paths = files.map(([name], index) => isOne ? name
      : `${folder}/${files.findIndex(other => other[0] === name) < index ? `${index + 1}/` : ""}${name}`);
    const written = [];
    try {
      if (!isOne) FS.mkdirTree(folder);
      for (const [index, path] of paths.entries()) {
        const bytes = new Uint8Array(await files[index][1].arrayBuffer());
        if (!isOne) FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes);
        written.push(path);
      }
      program.send({type, text: isOne ? paths[0] : folder});
    } catch (error) {
      complain(`${files[Math.min(written.length, files.length - 1)][0]}: the browser cannot read it.`);
    }
    return written.forEach(path => isOne ? finish(path) : FS.unlink(path));
  }

  /** @param {DataTransfer} data */
  function openDropped(data) {
    // Cells from a spreadsheet come with a picture of them, as a file.
    const text = data.getData("text/plain");
    const files = [...data.files].filter(file => !text || !file.type.startsWith("image/"));
    const entries = [...data.items].map(item => item.webkitGetAsEntry());
    if (files.length === 0) return paste(text);
    if (!entries.some(entry => entry && entry.isDirectory)) return open("dropped", files.map(named));
    return Promise.all(entries.map(filesBelow)).then(
      found => open("dropped", found.flat()), () => complain("The browser cannot read this folder. Drop a zip of it."));
  }

  const paste = (/** @type {string} */ text) =>
    text.length > mostBytes ? complain(`The clipboard is ${tooLarge}.`) : program.send({type: "paste", text});
  const askToPaste = async () => paste(await navigator.clipboard.readText());

  picker.addEventListener("change", () => {
    if (picker.files && picker.files.length > 0) open("picked", [...picker.files].map(named));
    picker.value = "";  // So that choosing the same file again counts as a change.
  });
  addEventListener("dragover", event => event.preventDefault());
  for (const type of ["drop", "paste"]) {
    addEventListener(type, event => {
      const data = event instanceof DragEvent ? event.dataTransfer : /** @type {ClipboardEvent} */ (event).clipboardData;
      if (!data) return;
      event.preventDefault();
      openDropped(data);
    });
  }

  program.listeners.push(frame => {
    if (frame.pick) picker.click();
    if (frame.copy !== undefined) copy(frame.copy).catch(() => complain("This browser does not let the page copy."));
    if (frame.paste) askToPaste().catch(() => complain(
      "This browser does not let the menu paste. Press Ctrl+V, or save the text as a file and open that."));
    for (const name of FS.readdir(".").slice(2)) {
      if (known.get(name) === FS.stat(name).ino) continue;
      const bytes = FS.readFile(name);
      downloads = downloads.then(() => download(name, bytes));
      finish(name);
    }
  });
}
