const chores = [];

/** For a helper module. Test files share a worker, so an `afterAll` at its top would serve only the first of them. */
export const afterEveryFile = (chore) => chores.unshift(chore);

export async function cleanUp() {
  for (const chore of chores) await chore();
}
