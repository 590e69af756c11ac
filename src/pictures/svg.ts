import { LIGHT_PALETTE } from "./palette.js";

export type SvgAttributes = Readonly<Record<string, string | number | undefined>>;

/** An element of a picture, as plain data. The page makes live elements of it, and `svgText` a file. */
export interface SvgNode {
  readonly tag: string;
  /** Colours and fonts are named, as in `var(--ink)`, so that a page can give them its own theme. */
  readonly attributes: SvgAttributes;
  readonly children: readonly (SvgNode | string)[];
}

type Child = SvgNode | string | false | null | undefined | readonly Child[];

/** A string among the children is always text, never markup. The attribute `key` only tells a page which is which. */
export function el(tag: string, attributes: SvgAttributes, ...children: readonly Child[]): SvgNode {
  const flat = (children as unknown[]).flat(Number.POSITIVE_INFINITY).filter(Boolean);
  return { tag, attributes, children: flat as (SvgNode | string)[] };
}

/** Text that is centred on its place. */
export function text(attributes: SvgAttributes, content: string | number): SvgNode {
  return el("text", { "dominant-baseline": "central", ...attributes }, String(content));
}

/** A stroke in one of the named colours. */
export const pen = (colour: string, width: number): SvgAttributes => ({
  stroke: `var(--${colour})`,
  "stroke-width": width,
});

export type Box = readonly [x: number, y: number, width: number, height: number];

interface Frame {
  /** The CSS class. */
  readonly name: string;
  readonly box: Box;
  /** What it shows, in words. Without them it is hidden from screen readers. */
  readonly label?: string;
}

/** The root of a picture. */
export function picture({ name, box, label }: Frame, ...children: readonly Child[]): SvgNode {
  const words = { role: "img", "aria-label": label, "aria-hidden": label ? undefined : "true" };
  const pen = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const type = { "font-family": "var(--font)", "text-anchor": "middle" };
  return el("svg", { class: name, viewBox: box.join(" "), ...words, ...pen, ...type }, children);
}

export function boxOf({ attributes }: SvgNode): Box {
  return String(attributes.viewBox).split(" ").map(Number) as unknown as Box;
}

/** A picture as a file that needs no style sheet, in the light theme. */
export function svgText(root: SvgNode): string {
  const [x, y, width, height] = boxOf(root);
  const size = { xmlns: "http://www.w3.org/2000/svg", width, height, "aria-hidden": undefined };
  const paper = el("rect", { x, y, width, height, fill: "var(--sheet)" });
  return `${markup(el("svg", { ...root.attributes, ...size }, paper, root.children))}\n`;
}

const PAINTED = new Set(["fill", "stroke", "font-family"]);

function markup(node: SvgNode | string): string {
  if (typeof node === "string") return escaped(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => {
    if (value === undefined || name === "key") return "";
    const token = PAINTED.has(name) ? /^var\(--(.*)\)$/.exec(String(value))?.[1] : undefined;
    return ` ${name}="${escaped((token && LIGHT_PALETTE[token]) || String(value))}"`;
  });
  const inside = node.children.map(markup).join("");
  return `<${node.tag}${attributes.join("")}${inside ? `>${inside}</${node.tag}>` : "/>"}`;
}

/** XML has no way at all to write most control characters, or half of a surrogate pair. */
function escaped(content: string): string {
  return content.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
