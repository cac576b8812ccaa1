// The site's large files, and fetching them.

/**
 * @typedef {object} PackedFile A file that the build has compressed with gzip.
 * @property {string} path From the top of the site.
 * @property {number} packedBytes
 * @property {number} bytes
 */

/** @typedef {{ name: string, file: PackedFile, header: number[] }} Rom */

/**
 * `cargo xtask web` fills this in. The first ROM is the one to start with, and the rest are the games that it lists.
 * `data` has the books and weights, by the engines' names for them.
 * @type {Record<"page" | "worker" | "modem", PackedFile> & { roms: [Rom, ...Rom[]], data: Record<string, PackedFile> }}
 */
export const site = JSON.parse("{}");

export const TOP = new URL("../../", import.meta.url);

/**
 * @param {PackedFile} file
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(file, onProgress) {
  const response = await fetch(new URL(file.path, TOP)).catch(() => {
    throw new Error("there is no connection");
  });
  if (!response.ok || !response.body) throw new Error(`${file.path} is missing (error ${response.status})`);
  try {
    const bytes = await unpack(response.body, file, onProgress);
    if (bytes.length === file.bytes) return bytes;
  } catch {
    // A download that broke off gets the same words as one of the wrong length.
  }
  throw new Error(`${file.path} did not arrive whole`);
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {PackedFile} file
 * @param {(fraction: number) => void} [onProgress]
 */
async function unpack(body, file, onProgress) {
  const [reader, chunks] = [body.getReader(), /** @type {Uint8Array<ArrayBuffer>[]} */ ([])];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    onProgress?.(Math.min(length / file.packedBytes, 1));
  }
  const blob = new Blob(chunks);
  // Some hosts declare a .gz file's encoding, and the browser has then unpacked it already.
  const isPacked = length === file.packedBytes;
  const stream = isPacked ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob.stream();
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
