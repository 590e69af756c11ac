// Every declaration of stored data, whether or not its screen has been opened. Only a restore loads this.
import "../../../kit/history/daily.js";
import "../../../kit/history/results.js";
import "../../../kit/network/room-seats.js";
import "../../../kit/network/seats.js";
import "../../../kit/store/games.js";
import { declaredKinds } from "../../../kit/store/kinds.js";

import.meta.glob("../../../**/stored.ts", { eager: true });

export const ALL_KINDS = declaredKinds();
