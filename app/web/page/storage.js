/* exported KeptFolder */

/**
 * A folder in memory that is mirrored in the browser's storage, a key for each file. Every tab writes
 * workspaces under names of its own, so none undoes another's. Where storage is blocked, the folder
 * lasts as long as the page.
 */
class KeptFolder {
  /** @param {MemoryFiles} FS */
  constructor(FS) {
    this.FS = FS;
    this.path = "/backtrack-lab";
    /** Browsers allow about five million characters in all. */
    this.longestFile = 1000000;
    /** @type {Map<string, number>} The number of each file as it was last mirrored. A write gives it a new one. */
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

  /**
   * Makes room by dropping the oldest workspaces.
   * @param {Storage} storage
   * @param {string} key
   * @param {string} value
   */
  store(storage, key, value) {
    const time = (/** @type {string} */ path) => this.FS.stat(path).mtime.getTime();
    const older = this.filesIn(`${this.path}/workspaces`).sort((one, other) => time(one) - time(other));
    for (const victim of [...older.filter(path => path !== key), null]) {
      try {
        storage.setItem(key, value);
        return;
      } catch (error) {
        if (victim) storage.removeItem(victim);
      }
    }
  }

  /** Stores what has changed. Returns false if some of that is too large. */
  keep() {
    const files = this.filesIn(this.path);
    let fits = true;
    for (const path of [...this.mirrored.keys()].filter(key => !files.includes(key))) {
      this.mirrored.delete(path);
      if (this.storage) this.storage.removeItem(path);
    }
    for (const path of files) {
      const {ino, mtime} = this.FS.stat(path);
      if (this.mirrored.get(path) === ino) continue;
      this.mirrored.set(path, ino);
      const bytes = this.FS.readFile(path);
      if (bytes.length > this.longestFile) fits = false;
      else if (this.storage) this.store(this.storage, path, `${mtime.getTime()} ${new TextDecoder().decode(bytes)}`);
    }
    return fits;
  }
}
