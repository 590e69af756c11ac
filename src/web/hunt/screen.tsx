import type { VNode } from "preact";
import { UnopenedGame } from "../games/unopened.js";
import type { ScreenProps } from "../shell/router.js";
import { useGame } from "../store/games.js";
import { openMatch } from "./match.js";
import { NewGame } from "./new-game.js";
import { Play } from "./play.js";

export default function Screen({ path: [id], query }: ScreenProps): VNode {
  return id === undefined ? <NewGame query={query} /> : <StoredGame key={id} id={id} />;
}

function StoredGame({ id }: { readonly id: string }): VNode {
  const game = useGame(id, openMatch);
  return game.status === "open" ? (
    <Play id={id} match={game.value} save={game.save} />
  ) : (
    <UnopenedGame id={id} game={game} />
  );
}
