// `npm run package` makes the downloads: the single file, and for each system an archive that needs nothing installed.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { writeArchive } from "./package/archive.js";
import { addLibsql, fillFolder } from "./package/folder.js";
import { fetchNode } from "./package/official-node.js";
import { SYSTEMS } from "./package/systems.js";
import { root } from "./run.js";

const program = new Command("npm run package --")
  .addOption(new Option("--for <system>", "one system, instead of all").choices(Object.keys(SYSTEMS)))
  .option("--runtime <file>", "a Node executable to pack, instead of the official download")
  .option("--out <dir>", "the folder to write to", join(root, "downloads"))
  .parse();
const options = program.opts();
// npm runs a script in the project's folder, wherever it was typed.
const typedPath = (path) => resolve(process.env.INIT_CWD ?? "", path);

function chosenSystems() {
  if (options.for) return [options.for];
  if (!options.runtime) return Object.keys(SYSTEMS);
  const own = Object.keys(SYSTEMS).filter((name) => SYSTEMS[name].is === `${process.platform}-${process.arch}`);
  return own.length > 0 ? own : program.error("Say with --for which system this runtime is for.");
}

async function pack(name, scratch, out) {
  const system = SYSTEMS[name];
  const folder = join(scratch, name, "kletka");
  const app = fillFolder(folder, system);
  if (options.runtime) {
    copyFileSync(typedPath(options.runtime), join(app, system.node));
    addLibsql(app, system);
  } else await fetchNode(system, app, scratch);
  const archive = join(out, `kletka-${name}${system.ending}`);
  await writeArchive(archive, folder, [system.launcher, `app/${system.node}`]);
  return archive;
}

const out = typedPath(options.out);
const scratch = mkdtempSync(join(tmpdir(), "kletka-package-"));
try {
  mkdirSync(out, { recursive: true });
  for (const name of chosenSystems()) console.log(await pack(name, scratch, out));
  copyFileSync(join(root, "dist/web/kletka.html"), join(out, "kletka.html"));
  console.log(join(out, "kletka.html"));
} catch (error) {
  console.error(error.message, error.cause?.message ?? "");
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
