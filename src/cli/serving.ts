// What `serve` and `start` share.
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { excerpt, KletkaError } from "../core/errors.js";
import { harmless } from "../core/text.js";
import { serve } from "../i18n/serve.js";
import { terminal } from "../i18n/terminal.js";
import { dataFolder } from "../node/files.js";
import type { ExpiryOptions } from "../server/expiry.js";
import type { ServerOptions } from "../server/server.js";
import type { Options } from "./command.js";
import { numberOption, publicUrlOption, textOption } from "./options.js";
import type { Output } from "./output.js";

const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const PARENT_CHECK_MS = 250;
const REPEAT_TROUBLE_MS = 60_000;

export interface Settings extends Omit<ServerOptions, "onTrouble" | "onExpired" | "onStop"> {
  /** Whether this computer's browser may let other devices in, and stop the server. */
  readonly hasSwitches?: boolean;
}

export interface Serving {
  readonly url: string;
  /** Resolves once the server has been told to stop, and has stopped. */
  readonly ended: Promise<void>;
}

export function settingsOf(options: Options): Settings {
  return {
    port: numberOption(options, "port", 0, 65535) ?? 8080,
    // An empty host would mean every address, which nobody should get by accident.
    host: textOption(options, "host")?.trim() || "127.0.0.1",
    dataFolder: resolve(textOption(options, "data") ?? dataFolder()),
    expireAfterMs: readDuration("--expire-after", textOption(options, "expireAfter") ?? "90d"),
    claimAfterMs: readDuration("--claim-after", textOption(options, "claimAfter") ?? "10m"),
    publicUrl: publicUrlOption(options),
    trustProxy: options.trustProxy === true,
  };
}

export async function startServing(out: Output, settings: Settings): Promise<Serving> {
  const [{ startServer }, { greeting }] = await Promise.all([
    import("../server/server.js"),
    import("./serve-greeting.js"),
  ]);
  // Left to itself, V8 lets a busy process's heap grow to four times what is in use. Less than this, and collections delay moves.
  setFlagsFromString("--heap-growing-percent=160");
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  const listeners = { onTrouble: troubleReporter(out), onExpired: expiryReporter(out) };
  const server = await startServer({ ...settings, ...listeners, onStop: settings.hasSwitches ? stop : undefined });
  listenForStop(stop);
  outliveTheLog(out);
  const { url, networkUrls, offline } = server;
  const facts = { ...settings, url, networkUrls, isOffline: offline !== null };
  out.result({ url, networkUrls, data: settings.dataFolder }, () => greeting(out, facts));
  if (offline) out.warn(`kletka: ${out.describe(offline)}`);
  return { url, ended: stopped.then(() => server.close()) };
}

function listenForStop(stop: () => void): void {
  // npm passes Ctrl-C on to a process that has already had it, so the listeners stay for the second one.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, stop);
  // A SIGTERM sent to npm ends only the shell between it and us, and would leave the port and the folder taken.
  if (!/^(start|start:network|npx)$/.test(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}

/** Games matter more than the log. A stream that fails is named once, on the other one. */
function outliveTheLog(out: Output): void {
  const failed = new Set<NodeJS.WriteStream>();
  out.onWriteError = ({ code = "" }, stream) => {
    if (failed.has(stream)) return;
    failed.add(stream);
    const text = `kletka: ${out.t(serve.logLost, { reason: code })}`;
    if (stream === process.stdout) out.warn(text);
    else if (!out.json) out.line(text);
  };
}

function readDuration(option: string, text: string): number {
  const typed = text.trim().toLowerCase();
  if (typed === "never") return Number.POSITIVE_INFINITY;
  const [, amount, unit = ""] = /^(\d{1,6}) ?([smhd])$/.exec(typed) ?? [];
  if (Number(amount) > 0) return Number(amount) * UNIT_MS[unit]!;
  throw new KletkaError("bad-duration", { option, text: excerpt(text) });
}

/** A full disk fails every move, and is worth one line a minute. */
function troubleReporter(out: Output): (error: unknown) => void {
  const reportedAt = new Map<string, number>();
  return (error) => {
    const text =
      error instanceof KletkaError ? out.describe(error) : `${out.t(terminal.bug)}\n${(error as Error).stack}`;
    if (performance.now() - (reportedAt.get(text) ?? Number.NEGATIVE_INFINITY) < REPEAT_TROUBLE_MS) return;
    reportedAt.set(text, performance.now());
    out.warn(`kletka: ${text}`);
  };
}

function expiryReporter(out: Output): ExpiryOptions["onExpired"] {
  return (gone) => {
    const text =
      typeof gone === "number"
        ? out.t(serve.gamesExpired, { games: gone })
        : out.t(serve.roomExpired, { room: harmless(`${gone.code} ${gone.title}`.trim()), games: gone.games.length });
    out.warn(`kletka: ${text}`);
  };
}
