import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

const POLICY = [
  "default-src 'self'",
  // The odds run faster in WebAssembly. This allows no eval of scripts.
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Lets the page load nothing but its own files, and talk to nobody but this server. */
export const securityHeaders: MiddlewareHandler<{ Bindings: HttpBindings }> = ({ env: { outgoing } }, next) => {
  outgoing.setHeader("Content-Security-Policy", POLICY);
  outgoing.setHeader("X-Content-Type-Options", "nosniff");
  outgoing.setHeader("Referrer-Policy", "no-referrer");
  return next();
};
