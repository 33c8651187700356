// A worker that runs Clang on files in memory, for solver/cmd/pagejudge/internal/clang.
// It answers each message once. app/cmd/site bundles it.
import { packedFiles } from "./clang-files.js";
import { Exit, runClang } from "@yowasp/clang";

/** The most that is kept of what the compiler says. */
const maxMessageBytes = 64 * 1024;

self.onmessage = async ({ data }) => {
  try {
    postMessage(await (data.load ? load(data.load) : compile(data)));
  } catch (reason) {
    postMessage({ error: String(reason) });
  }
};

/** @param {Record<string, Blob>} files */
async function load(files) {
  Object.assign(packedFiles, files);
  await runClang(null, {}, { fetchProgress() {} });
  return {};
}

/**
 * The output goes to standard output, because the package copies a whole file at each write to it.
 * @param {{args: string[], files: [string, Uint8Array][]}} job
 * @returns {Promise<{messages: string, output?: Uint8Array}>} no output if the compiler refused
 */
async function compile({ args, files }) {
  const output = [];
  const messages = [];
  let messageBytes = 0;
  const stdout = (bytes) => bytes && output.push(bytes.slice());
  const stderr = (bytes) => {
    if (!bytes || messageBytes > maxMessageBytes) return;
    messageBytes += bytes.length;
    messages.push(bytes.slice());
  };
  try {
    await runClang([...args, "-o", "-"], treeOf(files), { stdout, stderr, decodeASCII: false });
  } catch (reason) {
    if (!(reason instanceof Exit)) throw reason;
    return { messages: new TextDecoder().decode(join(messages)) };
  }
  return { messages: new TextDecoder().decode(join(messages)), output: join(output) };
}

/** @param {[string, Uint8Array][]} files by their paths */
function treeOf(files) {
  const root = Object.create(null);
  for (const [path, bytes] of files) {
    const names = path.split("/");
    const last = names.pop();
    const folder = names.reduce((parent, name) => (parent[name] ??= Object.create(null)), root);
    folder[last] = bytes;
  }
  return root;
}

/** @param {Uint8Array[]} chunks */
function join(chunks) {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
