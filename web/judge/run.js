// A worker that runs one contestant's program, for solver/cmd/pagejudge/internal/clang. It answers each message once.
// The program can call only what it is handed here: files in memory, a clock, and more memory up to a limit.
// Nothing here can stop a loop, so the judge ends this worker when the time is up. app/cmd/site bundles it.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** @typedef {{memory: number, output: number, written: number, stderr: number}} Limits in bytes */

const pageBytes = 64 * 1024;

/** The most files that a run may open or make. Each holds memory until the run ends. */
const maxFiles = 100_000;

/** @type {{module: WebAssembly.Module, data: [string, Uint8Array][], inputFile: string, outputFile: string}} */
let program;

self.onmessage = ({ data }) => {
  if (data.load) program = data.load;
  postMessage(data.load ? {} : run(data.input, data.limits));
};

/** Thrown through the program to stop it. */
class Stop extends Error {
  /** @param {"memory" | "flood" | "device-memory"} ending */
  constructor(ending) {
    super(ending);
    this.ending = ending;
  }
}

/** An open file that stops the program when it would outgrow the room that is left. */
class BoundedFile extends OpenFile {
  /**
   * @param {File} file
   * @param {{left: number}} room which several files may share
   */
  constructor(file, room) {
    super(file);
    this.room = room;
  }

  /**
   * Doubles the buffer when it is full, where the shim would copy the file at each write.
   * @param {bigint} wanted
   */
  growTo(wanted) {
    const size = Number(wanted);
    const { data } = this.file;
    if (size <= data.length) return;
    this.room.left -= size - data.length;
    if (this.room.left < 0) throw new Stop("flood");
    if (size <= data.buffer.byteLength) {
      this.file.data = new Uint8Array(data.buffer, 0, size);
      return;
    }
    this.file.data = new Uint8Array(new ArrayBuffer(size + Math.min(size, this.room.left)), 0, size);
    this.file.data.set(data);
  }

  fd_write(data) {
    this.growTo(this.file_pos + BigInt(data.length));
    return super.fd_write(data);
  }

  fd_pwrite(data, offset) {
    this.growTo(offset + BigInt(data.length));
    return super.fd_pwrite(data, offset);
  }

  fd_allocate(offset, length) {
    this.growTo(offset + length);
    return super.fd_allocate(offset, length);
  }

  fd_filestat_set_size(size) {
    this.growTo(size);
    return super.fd_filestat_set_size(size);
  }
}

/** The files of one run. */
class Files {
  /**
   * @param {Uint8Array} input
   * @param {Limits} limits
   */
  constructor(input, limits) {
    this.limits = limits;
    this.stdout = new File([]);
    this.stderr = [];
    this.folder = new PreopenDirectory(".", new Map());
    for (const [path, bytes] of program.data) this.add(path, bytes);
    if (program.inputFile) this.add(program.inputFile, input);
    this.given = new Set(this.folder.dir.contents.keys());
    this.descriptors = [
      new BoundedFile(new File(input), { left: 0 }),
      new BoundedFile(this.stdout, { left: limits.output }),
      new ConsoleStdout((bytes) => this.keepStderr(bytes)),
      this.folder,
    ];
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes which are copied
   */
  add(path, bytes) {
    const names = path.split("/");
    const last = names.pop();
    let { contents } = this.folder.dir;
    for (const name of names) {
      if (!contents.has(name)) contents.set(name, new Directory(new Map()));
      contents = contents.get(name).contents;
    }
    contents.set(last, new File(bytes));
  }

  /** @param {Uint8Array} bytes */
  keepStderr(bytes) {
    const most = this.limits.stderr;
    for (const byte of bytes.subarray(-most)) this.stderr.push(byte);
    if (this.stderr.length > 2 * most) this.stderr = this.stderr.slice(-most);
  }

  /** The judge's output file, in any letter case, if the program has made it. */
  outputFile() {
    for (const [name, entry] of this.folder.dir.contents) {
      if (entry instanceof File && name.toLowerCase() === program.outputFile.toLowerCase()) return entry;
    }
    return undefined;
  }

  /**
   * Puts every file that the program opens or makes under the limits.
   * @param {WASI} wasi
   */
  bound(wasi) {
    const outputRoom = { left: this.limits.output };
    const otherRoom = { left: this.limits.written };
    let count = 0;
    for (const name of ["path_open", "path_create_directory", "path_link"]) {
      const call = wasi.wasiImport[name];
      wasi.wasiImport[name] = (...args) => {
        if (++count > maxFiles) throw new Stop("flood");
        const next = wasi.fds.length;
        const errno = call(...args);
        const opened = wasi.fds[next];
        if (opened instanceof OpenFile) {
          const room = program.outputFile && opened.file === this.outputFile() ? outputRoom : otherRoom;
          wasi.fds[next] = Object.assign(new BoundedFile(opened.file, room), { file_pos: opened.file_pos });
        }
        return errno;
      };
    }
  }

  /** What the program left. Its output file, if it wrote one, is taken in place of what it printed. */
  collect() {
    const outputFile = this.outputFile();
    const made = [...this.folder.dir.contents].filter(([name, entry]) => !this.given.has(name) && entry instanceof File && entry !== outputFile);
    return {
      output: (outputFile?.data.length ? outputFile : this.stdout).data.slice(),
      stderr: Uint8Array.from(this.stderr.slice(-this.limits.stderr)),
      wrote: made.slice(0, 20).map(([name]) => name),
    };
  }
}

/** The program's memory. It is linked to ask here for more, in place of sbrk. */
class Heap {
  /** @param {number} limit */
  constructor(limit) {
    this.limit = limit;
    this.initial = 0;
  }

  /** @param {WebAssembly.Memory} memory */
  attach(memory) {
    this.memory = memory;
    this.initial = memory.buffer.byteLength;
  }

  get size() {
    return this.memory ? this.memory.buffer.byteLength - this.initial : 0;
  }

  /**
   * @param {number} bytes a whole number of pages
   * @returns {number} the address of the new memory
   */
  grow(bytes) {
    if (bytes < 0 || this.size + bytes > this.limit) throw new Stop("memory");
    try {
      return this.memory.grow(bytes / pageBytes) * pageBytes;
    } catch {
      throw new Stop("device-memory");
    }
  }
}

/**
 * @param {Uint8Array} input
 * @param {Limits} limits
 */
function run(input, limits) {
  const files = new Files(input, limits);
  const heap = new Heap(limits.memory);
  const wasi = new WASI(["program"], [], files.descriptors, { debug: false });
  files.bound(wasi);

  let began = performance.now();
  let end;
  try {
    const instance = instantiate({ wasi_snapshot_preview1: wasi.wasiImport, env: { __wrap_sbrk: (bytes) => heap.grow(bytes) } });
    heap.attach(instance.exports.memory);
    began = performance.now();
    const status = wasi.start(instance) & 255;
    end = status === 0 ? { ending: "finished" } : { ending: "crash", exit: `exit status ${status}` };
  } catch (reason) {
    end = endingOf(reason);
  }
  return { exit: "", ...end, milliseconds: performance.now() - began, heap: heap.size, initial: heap.initial, ...files.collect() };
}

/** @param {WebAssembly.Imports} imports */
function instantiate(imports) {
  try {
    return new WebAssembly.Instance(program.module, imports);
  } catch (reason) {
    // A program may declare an import of its own, and gets none.
    throw reason instanceof WebAssembly.LinkError || reason instanceof TypeError ? reason : new Stop("device-memory");
  }
}

/** @param {unknown} reason what was thrown through the program */
function endingOf(reason) {
  if (reason instanceof Stop) return { ending: reason.ending };
  const message = reason instanceof Error ? reason.message : String(reason);
  // The engines throw errors of different kinds for this.
  if (/call stack|too much recursion/i.test(message)) return { ending: "recursion" };
  // Safari adds the JavaScript that it was evaluating.
  return { ending: "crash", exit: `trap: ${message.replace(/ \(evaluating .*/s, "")}` };
}
