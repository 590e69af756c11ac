import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { hasCode } from "../core/errors.js";
import { serve as words } from "../i18n/serve.js";
import { writeAtomically } from "../node/files.js";
import type { Command } from "./command.js";
import type { Output } from "./output.js";
import { command as serve } from "./serve.js";
import { type Serving, type Settings, settingsOf, startServing } from "./serving.js";

const PORTS_TO_TRY = 10;
const ANSWER_WITHIN_MS = 3000;

/** `usual` is the first port that was ever got. A browser keeps its games by port, so that one is always tried first. */
const port = z.int().check(z.gte(1), z.lte(65535));
const ports = z.object({ usual: z.optional(port), latest: port });
type Ports = z.infer<typeof ports>;

export const command: Command = {
  summary: words.start,
  options: serve.options,
  examples: ["kletka start"],

  async run(context): Promise<void> {
    const { options, out } = context;
    // These are for a server that is run for others, where nobody sits at the computer.
    if (options.host || options.publicUrl || options.trustProxy) return serve.run(context);
    const settings = settingsOf(options);
    const file = join(settings.dataFolder, "ports.json");
    const known = readPorts(file);
    const wanted = options.port ? settings.port : (known?.usual ?? settings.port);
    const serving = await startOnFreePort(out, settings, wanted).catch(async (error: unknown) => {
      const url = `http://${settings.host}:${readPorts(file)?.latest}/`;
      if (!hasCode(error, "data-in-use") || !(await answers(url))) throw error;
      out.result({ url, data: settings.dataFolder, wasRunning: true }, () => out.t(words.wasRunning, { url }));
      await openBrowser(url);
    });
    if (!serving) return;
    const latest = Number(new URL(serving.url).port || 80);
    notePorts(out, file, { usual: known?.usual ?? (options.port ? undefined : latest), latest });
    if (wanted !== 0 && latest !== wanted) {
      out.warn(
        out.t(words.portMoved, { wanted: String(wanted), port: String(latest), used: String(known?.usual === wanted) }),
      );
    }
    void openBrowser(serving.url);
    await serving.ended;
  },
};

async function startOnFreePort(out: Output, settings: Settings, first: number): Promise<Serving> {
  for (let port = first; port < first + PORTS_TO_TRY && port <= 65535; port++) {
    try {
      return await startServing(out, { ...settings, port, hasSwitches: true });
    } catch (error) {
      // Windows refuses the ports that it has set aside for its virtual machines.
      if (!hasCode(error, "port-in-use", "cannot-listen")) throw error;
    }
  }
  return startServing(out, { ...settings, port: 0, hasSwitches: true });
}

function readPorts(file: string): Ports | null {
  try {
    return ports.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return null;
  }
}

/** The server is up by now, and is worth more than the note. */
function notePorts(out: Output, file: string, noted: Ports): void {
  try {
    writeAtomically(file, `${JSON.stringify(noted)}\n`);
  } catch (error) {
    if (!hasCode(error, "cannot-write")) throw error;
    out.warn(`kletka: ${out.describe(error)}`);
  }
}

function answers(url: string): Promise<boolean> {
  return fetch(`${url}api/server`, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) })
    .then((response) => response.json())
    .then((info) => "sharedUrl" in info)
    .catch(() => false);
}

/** Where there is no browser to open, the address has been printed. */
async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url).then(
    (opener) => opener.on("error", () => {}),
    () => {},
  );
}
