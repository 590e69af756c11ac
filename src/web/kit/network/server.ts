// Apart from `api.ts`, so that the home page can look for a server without loading the words of its errors.
import { RemoteServer } from "../../../client/remote-server.js";

/** Relative to the page, so that the server may sit under any path. */
export const server = new RemoteServer(new URL("api/", document.baseURI).href);
