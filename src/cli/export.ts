import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { KletkaError } from "../core/errors.js";
import { ADDRESS_META, SINGLE_FILE, withPublicAddress } from "../core/single-file.js";
import { harmless } from "../core/text.js";
import { exportWords } from "../i18n/export.js";
import { systemCode, writeAtomically } from "../node/files.js";
import type { Command } from "./command.js";
import { publicUrlOption } from "./options.js";

const PAGE = fileURLToPath(new URL("../web", import.meta.url));

/** One line for each file that an export wrote, `hash name`. It is how a later export tells its files from the user's. */
const RECEIPT = ".kletka-export";

const lineFor = (folder: string, name: string): string =>
  `${createHash("sha256")
    .update(readFileSync(join(folder, name)))
    .digest("hex")} ${name}`;

export const command: Command = {
  summary: exportWords.summary,
  args: { "<dir>": exportWords.folder },
  options: { "--single": exportWords.single, "--public-url <url>": exportWords.publicUrl },
  examples: ["kletka export site", "kletka export --single kletka.html"],

  run({ args: [folder = ""], options, out }): void {
    const address = publicUrlOption(options);
    if (address && !options.single)
      throw new KletkaError("option-needs", { option: "--public-url", needed: "--single" });
    try {
      if (options.single) {
        const bytes = exportSingle(folder, address, out.t(exportWords.inTheWay));
        out.result({ file: resolve(folder), bytes }, () => out.t(exportWords.singleDone, { file: harmless(folder) }));
        return;
      }
      const files = exportPage(resolve(folder), out.t(exportWords.inTheWay));
      out.result({ folder: resolve(folder), files }, () =>
        out.t(exportWords.done, { folder: harmless(folder), files }),
      );
    } catch (error) {
      if (error instanceof KletkaError) throw error;
      throw new KletkaError("cannot-write", { reason: systemCode(error) }, { file: folder });
    }
  },
};

/** Replaces only an earlier such file. Returns its size. */
function exportSingle(file: string, address: string | undefined, inTheWay: string): number {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old?.isFile() && old.size > 0 && !readFileSync(file).includes(`<meta name="${ADDRESS_META}"`)) {
    throw new KletkaError("cannot-write", { reason: inTheWay }, { file });
  }
  const html = withPublicAddress(readFileSync(join(PAGE, SINGLE_FILE), "utf8"), address ?? "");
  writeAtomically(file, html);
  return Buffer.byteLength(html);
}

/** Replaces or removes only files that an export wrote and nobody has changed. Returns how many files the page has. */
function exportPage(folder: string, inTheWay: string): number {
  const names = filesUnder(PAGE);
  const lines = names.map((name) => lineFor(PAGE, name));
  const receipt = join(folder, RECEIPT);
  const earlier = existsSync(receipt) ? readFileSync(receipt, "utf8").split("\n").filter(Boolean) : [];
  const ours = new Set([...earlier, ...lines]);
  const entryAt = (name: string): ReturnType<typeof lstatSync> =>
    lstatSync(join(folder, name), { throwIfNoEntry: false });
  const isOurs = (name: string): boolean => Boolean(entryAt(name)?.isFile()) && ours.has(lineFor(folder, name));

  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new KletkaError("cannot-write", { reason: inTheWay }, { file: folder });
  const obstacle = names.find((name) => entryAt(name) && !isOurs(name));
  if (obstacle) throw new KletkaError("cannot-write", { reason: inTheWay }, { file: join(folder, obstacle) });

  // Both sets are on the receipt while files are copied, so that an interrupted export can be run again.
  writeAtomically(receipt, `${[...ours].join("\n")}\n`);
  for (const name of names) writeAtomically(join(folder, name), readFileSync(join(PAGE, name)));
  for (const name of earlier.map((line) => line.slice(line.indexOf(" ") + 1))) {
    const inside = resolve(folder, name).startsWith(folder + sep);
    if (inside && !names.includes(name) && isOurs(name)) rmSync(join(folder, name));
  }
  writeAtomically(receipt, `${lines.join("\n")}\n`);
  return names.length;
}

/** Assets first, so that a site that is being served never names a file that is not there yet. */
function filesUnder(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll(sep, "/"));
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}
