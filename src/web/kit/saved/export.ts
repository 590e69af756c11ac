import { gameText } from "../store/games.js";
import { download } from "../ui/files.js";

/** Saves a game as the file that the terminal resumes. A damaged one is saved as it stands. */
export function exportGame(id: string): void {
  download(`kletka-${id}.json`, gameText(id) ?? "", "application/json");
}
