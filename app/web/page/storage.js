// Keeps the user's work in the browser's storage.
/* exported StoredFolder */

/**
 * @param {Storage} storage
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether there was room
 */
function tryToSet(storage, key, value) {
  try {
    storage.setItem(key, value);
    return true;
  } catch (error) {
    return false;
  }
}

/**
 * A folder in memory that is mirrored in the browser's storage, a key for each file. Every tab writes
 * workspaces under names of its own, so none undoes another's. Where storage is blocked, the folder
 * lasts as long as the page.
 */
class StoredFolder {
  /** @param {MemoryFiles} FS */
  constructor(FS) {
    this.FS = FS;
    this.path = "/backtrack-lab";
    /** Browsers allow about five million characters in all. */
    this.longestFile = 1000000;
    /** @type {Map<string, number>} Each file's inode when it was last mirrored. A write gives it a new one. */
    this.mirrored = new Map();
    FS.mkdirTree(`${this.path}/workspaces`);
    try {
      this.storage = localStorage;
      for (const key of Object.keys(localStorage)) this.load(key, localStorage.getItem(key));
    } catch (error) {
      this.storage = null;
    }
    addEventListener("storage", event => this.load(event.key || "", event.newValue));
  }

  /**
   * @param {string} key
   * @param {string | null} value the time of writing, a space, and the text
   */
  load(key, value) {
    if (!/^\/backtrack-lab\/(workspaces\/)?[^/]+\.(toml|unread)$/.test(key)) return;
    if (this.mirrored.delete(key)) this.FS.unlink(key);
    if (value === null) return;
    const time = parseInt(value, 10) || 0;
    this.FS.writeFile(key, value.slice(value.indexOf(" ") + 1));
    this.FS.utime(key, time, time);
    this.mirrored.set(key, this.FS.stat(key).ino);
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  filesIn(folder) {
    return this.FS.readdir(folder).slice(2).map(name => `${folder}/${name}`)
      .flatMap(path => this.FS.isDir(this.FS.stat(path).mode) ? this.filesIn(path) : [path]);
  }

  /** @param {string} path */
  timeOf(path) {
    return this.FS.stat(path).mtime.getTime();
  }

  /**
   * Stores a file. If there is no room, it drops the `expendable` keys one by one. If that is not enough,
   * it puts them all back.
   * @param {Storage} storage
   * @param {string} path
   * @param {string[]} expendable
   * @returns {boolean} whether the file is stored
   */
  store(storage, path, expendable) {
    const value = `${this.timeOf(path)} ${new TextDecoder().decode(this.FS.readFile(path))}`;
    /** @type {[string, string][]} */
    const dropped = [];
    for (const next of [...expendable, null]) {
      if (tryToSet(storage, path, value)) {
        this.mirrored.set(path, this.FS.stat(path).ino);
        return true;
      }
      const old = next === null ? null : storage.getItem(next);
      // What could not be written again is not dropped.
      if (next === null || old === null || !tryToSet(storage, next, old)) continue;
      dropped.push([next, old]);
      storage.removeItem(next);
    }
    for (const [key, old] of dropped) tryToSet(storage, key, old);
    return false;
  }

  /**
   * Stores what has changed, the latest work first.
   * @returns {string} why the latest work is not stored; empty if it is
   */
  keep() {
    const storage = this.storage;
    if (!storage) return "The browser does not let this page store anything.";
    const files = this.filesIn(this.path);
    const history = this.filesIn(`${this.path}/workspaces`).sort((one, other) => this.timeOf(one) - this.timeOf(other));
    const latest = [`${this.path}/last-workspace.toml`, ...history.splice(-1)].filter(path => files.includes(path));
    const removed = [...this.mirrored.keys()].filter(key => !files.includes(key));
    const isTooLarge = (/** @type {string} */ path) => this.FS.stat(path).size > this.longestFile;
    const isStored = (/** @type {string} */ path, /** @type {string[]} */ expendable) =>
      this.mirrored.get(path) === this.FS.stat(path).ino || (!isTooLarge(path) && this.store(storage, path, expendable));

    const hasLatest = latest.every(path => isStored(path, [...removed, ...history]));
    for (const path of files) isStored(path, []);
    if (!hasLatest) {
      return latest.some(isTooLarge) ? "It is too large for the browser's storage."
        : "The browser's storage for this site is full.";
    }
    // The history drops its oldest to make way for the latest, so that waits until the latest is stored.
    for (const key of removed) {
      this.mirrored.delete(key);
      storage.removeItem(key);
    }
    return "";
  }
}
