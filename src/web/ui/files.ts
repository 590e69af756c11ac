import { render, type VNode } from "preact";
import { checkSize, decodeText } from "../../core/text.js";

export async function readFile(file: File): Promise<string> {
  checkSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, text: string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether it worked. Plain HTTP has no clipboard API, so there the text is selected and copied the old way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
    (focused?.closest("dialog") ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

const PAINT = [
  ...["fill", "fill-opacity", "opacity", "paint-order", "visibility"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"],
  ...["font-family", "font-size", "font-weight", "font-style", "text-anchor", "dominant-baseline"],
];

/** Saves the first `svg` that `picture` renders as a file that needs no style sheet, in the light theme. */
export function downloadSvg(name: string, picture: VNode): void {
  const root = document.documentElement;
  const { theme } = root.dataset;
  const holder = Object.assign(document.createElement("div"), { className: "sr-only still" });
  root.dataset.theme = "light";
  document.body.append(holder);
  try {
    render(picture, holder);
    const svg = holder.querySelector("svg")!;
    for (const element of [svg, ...svg.querySelectorAll("*")]) {
      const style = getComputedStyle(element);
      const inherited = element === svg ? null : getComputedStyle(element.parentElement!);
      for (const property of PAINT) {
        const value = style.getPropertyValue(property);
        const needed = property === "opacity" ? value !== "1" : value !== inherited?.getPropertyValue(property);
        if (needed) element.setAttribute(property, value);
      }
    }
    download(name, new XMLSerializer().serializeToString(svg), "image/svg+xml");
  } finally {
    render(null, holder);
    holder.remove();
    root.dataset.theme = theme;
  }
}
