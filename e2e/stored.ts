// What a page keeps, for tests to read and to set up. Keys are the store's own, such as `game:ID`.

const textsOf = (items) =>
  Object.entries(items).map(([key, value]) => [
    `kletka:${key}`,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);

/** Every text that the browser has taken, in localStorage or in the archive, whose key starts with `prefix`. */
export function storedIn(page, prefix = "") {
  return page.evaluate(async (prefix) => {
    const answer = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const local = Object.entries(localStorage).flatMap(([name, text]) =>
      name.startsWith("kletka:") ? [[name.slice(7), text]] : [],
    );
    let rows = [];
    if (localStorage["kletka-archive"]) {
      const database = await answer(indexedDB.open("kletka"));
      rows = await answer(database.transaction("rows").objectStore("rows").getAll());
      database.close();
    }
    const all = [...rows.flatMap((row) => [...row]), ...local];
    return Object.fromEntries(all.filter(([key]) => key.startsWith(prefix) && !key.startsWith("card:")));
  }, prefix);
}

export const storedKeys = async (page, prefix) => Object.keys(await storedIn(page, prefix));

/** The JSON under a key, or null. */
export const storedValue = async (page, key) => JSON.parse((await storedIn(page, key))[key] ?? "null");

/** Stores texts, or values as JSON, as a release did. The page is not told, as if its tab had been asleep. */
export function store(page, items) {
  return page.evaluate((texts) => void Object.assign(localStorage, Object.fromEntries(texts)), textsOf(items));
}

/** Options for `open`, for a browser that already keeps these items. */
export const keeping = (items) => ({
  init: `if (location.host) for (const [key, text] of ${JSON.stringify(textsOf(items))}) localStorage[key] ??= text;`,
});
