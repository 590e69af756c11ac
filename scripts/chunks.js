// Left alone, the bundler makes a file for each set of screens that share a module, so the adviser came in thirty
// files, most of a few hundred bytes. A request costs the browser more than that much code does.

/** What these load is held to a size, so they get nothing that they do not use. */
const FIRST_SCREENS = /web\/main\.tsx$|screens\/(home|sea|hunt|daily)\/(screen|setup|new-game)\.tsx$/;
const ADVISER = /screens\/adviser\/screen\.tsx$/;

/** Each takes these modules and their imports, less what an earlier one has. So no two can import each other. */
const PARCELS = {
  kit: /src\/(web\/kit|core)\//,
  "sea-board": /web\/games\/sea\/(board|workers)\//,
  "sea-text": /src\/sea\/notation\/(source|grid|ship-names)/,
  "sea-odds": /src\/sea\/odds\//,
  "sea-positions": /src\/sea\/(notation|advice)\/|games\/sea\/links/,
  "sea-panels": /^(?!.*screens\/adviser)/,
};

/** Gathers what the adviser shares with other screens. Most of those that need a part of a parcel need the rest too. */
export function parcels() {
  const parcelOf = new Map();
  return {
    name: "parcels",
    apply: "build",
    buildEnd() {
      const withImports = (ids, pattern) => {
        const found = new Set([...ids].filter((id) => pattern.test(id)));
        for (const id of found) for (const next of this.getModuleInfo(id)?.importedIds ?? []) found.add(next);
        return found;
      };
      const left = withImports(this.getModuleIds(), ADVISER);
      for (const id of withImports(this.getModuleIds(), FIRST_SCREENS)) left.delete(id);
      for (const [name, pattern] of Object.entries(PARCELS)) {
        for (const id of withImports(left, pattern)) if (left.delete(id)) parcelOf.set(id, name);
      }
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          { name: "frame", tags: ["$initial"] },
          { name: (id) => parcelOf.get(id), debugName: "parcels" },
        ],
      },
    }),
  };
}
