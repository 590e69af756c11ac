import type { MiddlewareHandler } from "hono";

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Lets the page load nothing but its own files, and talk to nobody but this server. */
export const securityHeaders: MiddlewareHandler = (context, next) => {
  context.header("Content-Security-Policy", POLICY);
  context.header("X-Content-Type-Options", "nosniff");
  context.header("Referrer-Policy", "no-referrer");
  return next();
};
