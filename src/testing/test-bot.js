// A bot for the arena's tests: node test-bot.js [FAULT] [LOG]. It shoots in reading order, and places its ships in
// every other row. The fault comes in each process's second game; one that ends in "-always" comes in every game.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [fault = "none", log] = process.argv.slice(2);
const note = (entry) => log && appendFileSync(log, `${JSON.stringify(entry)}\n`);
const reply = (message) => console.log(JSON.stringify(message));

const FAULTS = {
  crash() {
    console.error("the bot's last words");
    process.exit(3);
  },
  stall: () => setInterval(() => {}, 1000),
  flood: () => setInterval(() => process.stdout.write("x".repeat(10_000)), 0),
  chatter: () => console.log("thinking..."),
  repeat: () => console.log('{"cells":["a1"]}'),
  astray: () => reply({ cells: ["z9"] }),
  greedy: () => reply({ cells: ["b1", "c1"] }),
  breed() {
    const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "ignore" });
    note({ pids: [process.pid, child.pid] });
  },
};

let [games, shots, rules] = [0, 0, null];
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (fault === "none") note(message);
  if (message.type === "start") [games, shots, rules] = [games + 1, 0, message.rules];
  if (message.type === "place") {
    const rowOf = (row) => "#".repeat(row % 2 === 0 && fault !== "no-fleet" ? (rules.fleet[row / 2] ?? 0) : 0);
    reply({ grid: Array.from({ length: rules.height }, (_, row) => rowOf(row).padEnd(rules.width, ".")) });
  }
  if (message.type !== "shoot") continue;
  const misbehave = FAULTS[fault.replace("-always", "")];
  if (misbehave && shots > 0 && (games === 2 || fault.endsWith("-always"))) misbehave();
  else {
    const name = (cell) => `${"abcdefghij"[cell % rules.width]}${Math.floor(cell / rules.width) + 1}`;
    reply({ cells: Array.from({ length: message.count }, () => name(shots++)), note: "unknown fields are ignored" });
  }
}
