// Clang's package fetches its files from beside its script, with the fetch that it finds as it loads.
// Ours have been downloaded already, so this module must be imported first.

/** Each file's gzip, by its name. @type {Record<string, Blob>} */
export const packedFiles = {};

/** @param {URL} url */
self.fetch = async (url) => {
  const packed = packedFiles[url.pathname.split("/").pop()];
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
};
