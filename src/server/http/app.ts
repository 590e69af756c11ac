import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { KletkaError } from "../../core/errors.js";
import type { Gate } from "./gate.js";
import { securityHeaders } from "./headers.js";
import { servePage } from "./page.js";
import { headersOf, type OnTrouble, refusalOf } from "./refusals.js";

export type Env = { Bindings: HttpBindings };

/** The page's files, and `api` under `/api` behind the gate. `/join` is an address that a class can type. */
export function createApp(api: Hono<Env>, pageFolder: string, gate: Gate, onTrouble: OnTrouble): Hono<Env> {
  const refuse = (thrown: unknown, context: Context<Env>): Response => {
    const refusal = refusalOf(thrown, context.env.incoming, onTrouble);
    return context.json({ error: refusal.error }, refusal.status as ContentfulStatusCode, headersOf(refusal));
  };
  return new Hono<Env>()
    .use(securityHeaders)
    .use("/api/*", (context, next) => {
      context.env.outgoing.setHeader("Cache-Control", "no-store");
      gate.admitRequest(context.env.incoming);
      return next();
    })
    .route("/api", api)
    .get("/join", (context) => context.redirect("./#/rooms"))
    .get("*", servePage(pageFolder))
    .notFound((context) => refuse(new KletkaError("no-such-route"), context))
    .onError(refuse);
}

/** A reply whose JSON is already written. */
export function jsonReply(context: Context<Env>, json: string): Response {
  return context.body(json, 200, { "Content-Type": "application/json" });
}

/** Whether the address has a flag such as `?present`. */
export function hasFlag(context: Context<Env>, name: string): boolean {
  return context.req.query(name) !== undefined;
}
