const UNIX = { launcher: "kletka", node: "node", nodeWithin: "bin/node", ending: ".tar.gz" };
const WINDOWS = { launcher: "kletka.cmd", node: "node.exe", nodeWithin: "node.exe", ending: ".zip" };

/** Each system by our name for it, with the names that a running Node, Node's downloads and libsql have for it. */
export const SYSTEMS = {
  "windows-x64": { ...WINDOWS, is: "win32-x64", official: "win-x64", libsql: "win32-x64-msvc" },
  "linux-x64": { ...UNIX, is: "linux-x64", official: "linux-x64", libsql: "linux-x64-gnu" },
  "macos-arm64": { ...UNIX, is: "darwin-arm64", official: "darwin-arm64", libsql: "darwin-arm64" },
};
