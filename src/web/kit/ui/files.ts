import { checkSize, type DecodedText, decodeBytes } from "../../../core/text.js";

export async function readFile(file: File): Promise<DecodedText> {
  checkSize(file.size);
  return decodeBytes(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, content: string | Uint8Array<ArrayBuffer>, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
