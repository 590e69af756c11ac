import { join } from "node:path";
import { playThroughKills } from "../src/testing/server-kills.js";
import { scratch } from "./tools.js";

const KILLS = 100;

console.log(`The server under ${KILLS} kills`);
console.log(
  "Twelve games of both kinds are played flat out, and SIGKILL comes at a random moment. After each restart,",
);
console.log("every game must hold each move acknowledged by reply or by socket, once, and a retry must add nothing.");

const { games, acknowledged, cutOff, cutOffButStored } = await playThroughKills(join(scratch, "data"), KILLS, 2);

console.log(`  ${acknowledged} moves acknowledged in ${games} games`);
console.log(
  `  ${cutOff} moves cut off by a kill, ${cutOffButStored} of them already stored, and recognised when retried`,
);
console.log("  Target met: none was lost and none applied twice. The first breach would have ended this run.");
