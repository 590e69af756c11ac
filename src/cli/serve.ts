import { serve } from "../i18n/serve.js";
import type { Command } from "./command.js";
import { numberOption, textOption } from "./options.js";

export const command: Command = {
  summary: serve.summary,
  options: { "--port <n>": serve.port, "--host <address>": serve.host, "--data <dir>": serve.data },
  examples: ["kletka serve", "kletka serve --host 0.0.0.0 --port 8000"],

  async run({ options, out }): Promise<void> {
    const port = numberOption(options, "port", 0, 65535) ?? 8080;
    const host = textOption(options, "host") ?? "127.0.0.1";
    const { startServer } = await import("../server/server.js");
    const { url, close } = await startServer({ host, port });
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
    out.result({ url }, () => out.t(serve.running, { url }));
  },
};
