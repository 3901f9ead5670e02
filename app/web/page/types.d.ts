// What the page's scripts and app/web/tab.cpp say to each other. Places are in the canvas's pixels.

interface Modifiers { control: boolean; shift: boolean; alt: boolean; meta: boolean }
interface Place { x: number; y: number }

type Message =
  /** The reply is the size of the largest file that may be opened. */
  | { type: "start"; isMac: boolean; address: string; fragment: string }
  /** The reply is a `Frame`. */
  | { type: "frame"; width: number; height: number; density: number; hasTouch: boolean }
  /** A slice of the jobs. The reply is whether there is more. */
  | { type: "work" }
  /** The reply is whether the program took the key. */
  | ({ type: "keydown" | "keyup"; key: string; code: string; repeat: boolean } & Modifiers)
  | { type: "typed"; erased: number; typed: string }
  | ({ type: "pointer"; action: string; id: number; isTouch: boolean; buttons: number; time: number } & Place & Modifiers)
  /** In notches. */
  | ({ type: "wheel" } & Place)
  | { type: "focus"; hasFocus: boolean }
  /** The text of the last two is the name of a file in the working folder, or a folder of several. */
  | { type: "link" | "paste" | "error" | "dropped" | "picked"; text: string }
  | ({ type: "recorded" } & Outcome)
  /** Why the browser's storage lacks the latest work; empty if it has it. */
  | { type: "kept"; fault: string }
  | { type: "trace"; from: number; to: number }
  | { type: "windowed" | "save" | "redraw" | "report" };

interface Order {
  /** What the recorder is given. */
  text: string;
  maxSeconds: number;
  graceSeconds: number;
  stuckMessage: string;
  /** The recorder's source. */
  files: Record<string, string>;
}
interface Outcome { recording?: string; error?: string }
interface WorkerMessage extends Outcome { hasBegun?: true; cannotLoad?: true }

/** The first is for the address bar. The second also has what only a lesson's author may see. */
interface Entry { fragment: string; ownFragment: string; isNewPlace: boolean }

interface Frame {
  /** The milliseconds until the next is needed, if one is. */
  due?: number;
  hasInput: boolean;
  hasWork: boolean;
  mayHaveSaved: boolean;
  isPresenting: boolean;
  isPlaying: boolean;
  cursor: string;
  speech: { title: string; sentence: string; context: string; notice: string; control: string };
  typing?: Place;
  address?: Entry;
  copy?: string;
  paste?: true;
  pick?: true;
  /** Present for as long as a recording is awaited. */
  python?: "run" | "stop";
  /** Starts one. */
  order?: Order;
}

/** The part of Emscripten's file system in memory that is used. */
interface MemoryFiles {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array;
  writeFile(path: string, data: string | Uint8Array): void;
  utime(path: string, read: number, written: number): void;
  unlink(path: string): void;
}

interface Runtime {
  FS: MemoryFiles;
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
  _free(pointer: number): void;
  _program_open(folder: number): number;
  _program_handle(program: number, message: number): number;
  _program_paint(program: number): void;
  _program_forget_context(): void;
}

declare function loadProgram(options: { wasmBinary: ArrayBuffer }): Promise<Runtime>;

// In a worker.
declare function importScripts(address: string): void;
declare function loadPyodide(options: { indexURL: string }): Promise<{ FS: MemoryFiles; pyimport(name: string): any }>;

interface Window {
  /** For scripts: docs/reference/browser.md. */
  backtrack: { report(): object; trace(from: number, to: number): string };
}
