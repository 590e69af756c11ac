import type { VNode } from "preact";
import type { ScreenProps } from "../../../../kit/router.js";
import { UnopenedGame } from "../../../../kit/saved/unopened.js";
import { useGame } from "../../../../kit/store/games.js";
import { lazyPage } from "../../../../kit/ui/lazy.js";
import { openBattle } from "../../seated.js";
import "../../sea.css";

// Either may be a visit's first screen, and together they would be too heavy for one.
const Setup = lazyPage(async () => ({ default: (await import("./setup.js")).Setup }));
const Play = lazyPage(async () => ({ default: (await import("./play.js")).Play }));

export default function SeaScreen({ path: [id] }: ScreenProps): VNode {
  return id === undefined ? <Setup /> : <StoredGame key={id} id={id} />;
}

function StoredGame({ id }: { readonly id: string }): VNode {
  const stored = useGame(id, openBattle);
  if (stored.status !== "open") return <UnopenedGame id={id} game={stored} />;
  return <Play id={id} seated={stored.value} save={stored.save} />;
}
