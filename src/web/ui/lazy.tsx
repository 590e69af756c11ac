import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";

/** A part of a screen that loads when it is first drawn. Until then, and if it cannot load, nothing is shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => VNode | null {
  const loaded = signal<ComponentType<Props> | null>(null);
  return function Lazy(props) {
    useEffect(() => {
      load().then(
        (module) => (loaded.value = module.default),
        () => {},
      );
    }, []);
    const Part = loaded.value;
    return Part && <Part {...props} />;
  };
}
