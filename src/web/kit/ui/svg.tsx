import { h, type VNode } from "preact";
import type { SvgNode } from "../../../pictures/svg.js";

function elementOf({ tag, attributes, children }: SvgNode): VNode {
  const { style, ...rest } = attributes;
  return h(
    tag,
    style === undefined ? rest : { ...rest, style: styleOf(String(style)) },
    children.map((child) => (typeof child === "string" ? child : elementOf(child))),
  ) as VNode;
}

/** The content security policy allows a style only when it is set property by property. */
function styleOf(text: string): Record<string, string> {
  return Object.fromEntries(text.split(";").map((declaration) => declaration.split(":").map((part) => part.trim())));
}

/** Any picture, or part of one, as live elements. */
export function Svg({ node }: { readonly node: SvgNode }): VNode {
  return elementOf(node);
}
