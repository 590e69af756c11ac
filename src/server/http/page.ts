import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";
import Negotiator from "negotiator";

interface PageFile {
  readonly type: string;
  readonly etag: string;
  readonly plain: Uint8Array<ArrayBuffer>;
  packed?: Uint8Array<ArrayBuffer>;
}

/**
 * Serves the built page. Its files are read once, and a request only looks a name up among them,
 * so no path that a client sends ever reaches the file system.
 */
export function servePage(folder: string): MiddlewareHandler {
  const files = new Map(existsSync(folder) ? readFiles(folder, "/") : []);
  return async (context, next) => {
    const { path } = context.req;
    const file = files.get(path === "/" ? "/index.html" : path);
    if (!file) return next();
    context.header("ETag", file.etag);
    context.header("Vary", "Accept-Encoding");
    // The build puts a hash of the content into each name under assets/.
    context.header("Cache-Control", path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");
    if (context.req.header("If-None-Match") === file.etag) return context.body(null, 304);
    context.header("Content-Type", file.type);
    const packable = /text|json|xml/.test(file.type) && acceptsGzip(context.req.header("Accept-Encoding"));
    if (!packable) return context.body(file.plain);
    file.packed ??= gzipSync(file.plain);
    return context.body(file.packed, 200, { "Content-Encoding": "gzip" });
  };
}

const acceptsGzip = (header: string | undefined): boolean =>
  new Negotiator({ headers: { "accept-encoding": header } }).encoding(["gzip"]) !== undefined;

/** Links are skipped, since they may lead out of the folder. */
function readFiles(folder: string, prefix: string): [string, PageFile][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, PageFile][] => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return readFiles(path, `${prefix}${entry.name}/`);
    if (!entry.isFile()) return [];
    const plain = readFileSync(path);
    const etag = `W/"${createHash("sha256").update(plain).digest("base64url").slice(0, 20)}"`;
    return [[prefix + entry.name, { type: getMimeType(entry.name) ?? "application/octet-stream", etag, plain }]];
  });
}
