const KEEP_MS = 60_000;

/** Hands a file to the browser as a download. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Such as `Night-Owls-plays.csv`. */
export function fileNameOf(squadName: string, ending: string): string {
  return `${squadName.replace(/[^\p{L}\p{N}]+/gu, '-')}-${ending}`.replace(/^-+/, '');
}
