import type { IncomingHttpHeaders } from "node:http";
import { KletkaError } from "../../core/errors.js";

/**
 * Refuses a request that a page on another site made a browser send. Scripts send no `Origin`. Behind a proxy the
 * `Host` may be the proxy's target, so the page's own address is also known by `--public-url`, by `X-Forwarded-Host`,
 * or by the browser's word for it. A foreign page can set neither header.
 */
export function checkOrigin(headers: IncomingHttpHeaders, publicUrl: string | undefined): void {
  const { origin } = headers;
  if (origin === undefined || headers["sec-fetch-site"] === "same-origin") return;
  const host = origin.toLowerCase().replace(/^https?:\/\//, "");
  const isOwn = [headers.host, headers["x-forwarded-host"]].some((own) => String(own ?? "/").toLowerCase() === host);
  if (!isOwn && !publicUrl?.startsWith(`${origin}/`)) throw new KletkaError("foreign-origin");
}
