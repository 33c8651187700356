// Unpacks brotli in any browser, though Chromium cannot by itself. app/cmd/site bundles
// this, and puts it before the loader and the service worker of a site that has brotli.
import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

const pieceBytes = 1 << 20;

/**
 * @param {string} decoderURL of the decoder's wasm in gzip, which is fetched only if it is needed
 * @returns {Promise<{readable: ReadableStream, writable: WritableStream}>}
 */
self.brotliStream = async (decoderURL) => {
  try {
    return new DecompressionStream("brotli");
  } catch {
    const response = await fetch(decoderURL, { cache: "force-cache" });
    const wasm = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
    await startDecoder({ module_or_path: await wasm.arrayBuffer() });
    return decodingStream();
  }
};

function decodingStream() {
  const decoder = new DecompressStream();
  let state;
  return new TransformStream({
    transform(chunk, stream) {
      do {
        const result = decoder.decompress(chunk, pieceBytes);
        stream.enqueue(result.buf);
        chunk = chunk.subarray(result.input_offset);
        state = result.code;
        result.free();
      } while (state === BrotliStreamResultCode.NeedsMoreOutput);
    },
    flush() {
      decoder.free();
      if (state !== BrotliStreamResultCode.ResultSuccess) throw new Error("the brotli is cut short");
    },
  });
}
