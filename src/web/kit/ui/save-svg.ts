import { render, type VNode } from "preact";
import { download } from "./files.js";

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
        else element.removeAttribute(property);
      }
    }
    download(name, new XMLSerializer().serializeToString(svg), "image/svg+xml");
  } finally {
    render(null, holder);
    holder.remove();
    root.dataset.theme = theme;
  }
}
