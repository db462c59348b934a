export async function blobOf(pieces: AsyncIterable<string | Uint8Array>): Promise<Blob> {
  const parts: BlobPart[] = [];
  for await (const piece of pieces) parts.push(typeof piece === 'string' ? piece : piece.slice());
  return new Blob(parts);
}

export function gzip(content: Blob): Promise<Blob> {
  return new Response(content.stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

/** A browser does not say whether a file is cut short or damaged. Safari cannot iterate over a stream. */
export async function* gunzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = (await blobOf(chunks)).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (cause) {
    throw Object.assign(new Error('The file cannot be unzipped.', { cause }), { code: 'Z_DATA_ERROR' });
  }
}
