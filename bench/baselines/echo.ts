// The least that answering a line of JSON can cost: it is parsed, and written back.
import { createInterface } from "node:readline";

createInterface(process.stdin).on("line", (line) => process.stdout.write(`${JSON.stringify(JSON.parse(line))}\n`));
