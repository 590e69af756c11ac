// Says so when the app cannot start: in an old browser, or from a disk.
// It must run in any browser, so it keeps to old syntax.
function isRecentBrowser() {
  let hasModuleWorkers = false;
  const options = Object.defineProperty({}, "type", {
    get: function noticeModules() {
      hasModuleWorkers = true;
      throw new Error("No worker is wanted");
    },
  });
  try {
    // biome-ignore lint/complexity/useRegexLiterals: as a literal it would stop an old browser from reading this file
    new RegExp("(?<=a)b");
    new Worker("./old-browser.js", options);
  } catch (_) {
    // Only whether the browser asked for the type matters.
  }
  return hasModuleWorkers && "findLast" in Array.prototype && CSS.supports("height", "1dvh");
}

if (!isRecentBrowser()) document.getElementById("old-browser").hidden = false;
if (location.protocol === "file:" && document.getElementById("from-disk")) {
  document.getElementById("from-disk").hidden = false;
}
