import type { VNode } from "preact";
import type { ScreenProps } from "../../../../kit/router.js";
import { UnopenedGame } from "../../../../kit/saved/unopened.js";
import { useGame } from "../../../../kit/store/games.js";
import { lazyPage } from "../../../../kit/ui/lazy.js";
import { openHunt } from "../../seated.js";

const NewGame = lazyPage(async () => ({ default: (await import("./new-game.js")).NewGame }));
const Play = lazyPage(async () => ({ default: (await import("./play.js")).Play }));

export default function Screen({ path: [id], query }: ScreenProps): VNode {
  return id === undefined ? <NewGame query={query} /> : <StoredGame key={id} id={id} />;
}

function StoredGame({ id }: { readonly id: string }): VNode {
  const game = useGame(id, openHunt);
  return game.status === "open" ? (
    <Play id={id} seated={game.value} save={game.save} />
  ) : (
    <UnopenedGame id={id} game={game} />
  );
}
