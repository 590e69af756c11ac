import { createHash } from "node:crypto";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { extract } from "tar";

export const NODE_VERSION = "v24.16.0";

async function download(name) {
  const site = process.env.NODEJS_ORG_MIRROR || "https://nodejs.org/dist";
  const url = `${site.replace(/\/$/, "")}/${NODE_VERSION}/${name}`;
  const response = await fetch(url).catch(({ cause }) => {
    throw new Error(`Cannot fetch ${url}:`, { cause });
  });
  if (!response.ok) throw new Error(`Cannot fetch ${url}: ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function checkedDownload(name) {
  const sums = String(await download("SHASUMS256.txt")).split("\n");
  const published = sums.map((line) => line.trim().split(/\s+/)).find(([, file]) => file === name)?.[0];
  if (!published) throw new Error(`No checksum is published for ${name}.`);
  const bytes = await download(name);
  if (createHash("sha256").update(bytes).digest("hex") !== published) {
    throw new Error(`${name} does not match its published checksum.`);
  }
  return bytes;
}

/** Puts the official executable into `app`, byte for byte so that its signature holds, and its licence beside it. */
export async function fetchNode(system, app, scratch) {
  const top = `node-${NODE_VERSION}-${system.official}`;
  const bytes = await checkedDownload(top + system.ending);
  const wanted = { [`${top}/${system.nodeWithin}`]: system.node, [`${top}/LICENSE`]: "node-license.txt" };
  if (system.ending === ".zip") {
    const files = unzipSync(bytes, { filter: ({ name }) => name in wanted });
    for (const [within, name] of Object.entries(wanted)) writeFileSync(join(app, name), files[within]);
  } else {
    extract({ cwd: scratch, sync: true }, Object.keys(wanted)).end(bytes);
    for (const [within, name] of Object.entries(wanted)) copyFileSync(join(scratch, within), join(app, name));
  }
}
