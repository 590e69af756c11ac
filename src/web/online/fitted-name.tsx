import type { VNode } from "preact";
import "./fitted-name.css";

/** A name that fills the rest of a flex row. A long one gets smaller type before it is cut. */
export function FittedName({ name }: { readonly name: string }): VNode {
  return (
    <span class="fitted-name" style={{ "--letters": Math.max(name.length, 1) }}>
      <span>{name}</span>
    </span>
  );
}
