import type { VNode } from "preact";
import type { ScreenProps } from "../../kit/router.js";
import { Arriving } from "./arriving.js";
import { Playing } from "./playing.js";

/** `#/chat?m=LETTER` is a friend's link, and `#/chat/KEY` a game that this browser keeps. */
export default function Screen({ path: [key], query }: ScreenProps): VNode {
  const packed = query.get("m") ?? "";
  return key === undefined ? <Arriving key={packed} packed={packed} /> : <Playing key={key} id={key} />;
}
