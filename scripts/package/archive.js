import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { zipSync } from "fflate";
import { create } from "tar";

/** Packs `folder` under its own name, as a zip or a tar by the ending. `programs` are paths in it that may be run. */
export async function writeArchive(file, folder, programs) {
  const top = basename(folder);
  if (file.endsWith(".zip")) {
    const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
    const entries = names.map((name) => [`${top}/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]);
    return writeFileSync(file, zipSync(Object.fromEntries(entries)));
  }
  // The modes are set here, since a Windows disk keeps none.
  const setMode = (path, stat) => {
    const mayRun = stat.isDirectory() || programs.some((program) => path === `${top}/${program}`);
    stat.mode = (stat.mode & ~0o777) | (mayRun ? 0o755 : 0o644);
    return true;
  };
  await create({ file, cwd: dirname(folder), gzip: true, portable: true, filter: setMode }, [top]);
}
