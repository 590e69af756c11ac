import type { ComponentType, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { cameLocally } from "../kit/address.js";
import { useServer } from "../kit/network/server-info.js";
import { lazy, type Part } from "../kit/ui/lazy.js";

interface ForHostProps {
  readonly part: Part<ComponentType>;
}

/** A switch of the server on this very computer. Nobody else loads it. */
export const ForHost = ({ part }: ForHostProps): VNode | null => (cameLocally ? <IfHosting part={part} /> : null);

function IfHosting({ part }: ForHostProps): VNode | null {
  const server = useServer();
  const Switch = useMemo(() => lazy(part), []);
  return typeof server === "object" && server.hosting ? <Switch /> : null;
}
