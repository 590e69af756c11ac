// Compares the built library's public API with the reports in api/. With --write, rewrites them instead.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { root } from "./run.js";

const write = process.argv.includes("--write");
const packageJsonFullPath = join(root, "package.json");
const { exports } = JSON.parse(readFileSync(packageJsonFullPath, "utf8"));
const entries = Object.entries(exports).flatMap(([path, { types }]) =>
  types ? [{ name: path.slice(2).replaceAll("/", "-"), types: join(root, types) }] : [],
);
const scratch = mkdtempSync(join(tmpdir(), "kletka-api-"));

const configOf = ({ name, types }) =>
  ExtractorConfig.prepare({
    packageJsonFullPath,
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: "es2023", module: "nodenext", strict: true, skipLibCheck: true, types: [] },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(root, "api"),
        reportTempFolder: scratch,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: "error" } },
        extractorMessageReporting: { default: { logLevel: "none" }, "ae-forgotten-export": { logLevel: "warning" } },
      },
    },
  });

const configs = entries.map(configOf);
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: entries.map(({ types }) => types) });
const borrowed = new Set();
const messageCallback = (message) => {
  if (message.messageId === "ae-forgotten-export") {
    borrowed.add(/"(.*?)"/.exec(message.text)[1]);
    message.logLevel = "none";
  }
  message.handled = message.logLevel === "info" || message.messageId === "console-api-report-not-copied";
};
const results = configs.map((config) =>
  Extractor.invoke(config, { compilerState, localBuild: write, printApiReportDiff: !write, messageCallback }),
);
const reports = entries.map(({ name }) => readFileSync(join(scratch, `${name}.api.md`), "utf8")).join("\n");
rmSync(scratch, { recursive: true });

// A type in a public signature must be one that a caller can name, from that entry point or from another.
const exported = new Set([...reports.matchAll(/^export (?:\w+ )+?([A-Z]\w*)/gm)].map(([, name]) => name));
const nameless = [...borrowed].filter((name) => !exported.has(name));
if (nameless.length > 0) {
  console.error(`Public signatures use types that no entry point exports: ${nameless.join(", ")}.`);
  process.exit(1);
}

if (!write && results.some(({ apiReportChanged }) => apiReportChanged)) {
  console.error("The public API differs from api/. If nothing released is lost, run npm run api:write and commit.");
  process.exit(1);
}
if (results.some(({ errorCount }) => errorCount > 0)) process.exit(1);
