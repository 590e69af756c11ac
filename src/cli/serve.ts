import { serve } from "../i18n/serve.js";
import type { Command } from "./command.js";
import { settingsOf, startServing } from "./serving.js";

export const command: Command = {
  summary: serve.summary,
  options: {
    "--port <n>": serve.port,
    "--host <address>": serve.host,
    "--data <dir>": serve.data,
    "--expire-after <time>": serve.expireAfter,
    "--claim-after <time>": serve.claimAfter,
    "--public-url <url>": serve.publicUrl,
    "--trust-proxy": serve.trustProxy,
  },
  examples: ["kletka serve", "kletka serve --host 0.0.0.0 --port 8000"],

  async run({ options, out }): Promise<void> {
    const { ended } = await startServing(out, settingsOf(options));
    await ended;
  },
};
