import { fingerprint } from "../../../kit/share/digest.js";
import { KEEP_BOTH, type Kind, originOf } from "../../../kit/store/kinds.js";
import { asideKey } from "../../../kit/store/set-aside.js";
import type { Stored } from "./format.js";

export interface RestorePlan {
  /** What is written whichever settings are chosen. Nothing of either side is lost by it. */
  readonly merged: Stored;
  /** The backup's settings that this browser has otherwise. The user chooses. */
  readonly disputed: Stored;
}

/** Where one of the backup's things went, and how it stood to what was there. */
interface Placed {
  readonly id: string;
  readonly standing: "ahead" | "level" | "behind";
}

/** Joins a backup with what is here, each kind by its own `merge`. A key that no kind claims is a setting. */
export function planRestore(kinds: readonly Kind[], here: Stored, file: Stored): RestorePlan {
  const [merged, disputed] = [new Map<string, string>(), new Map<string, string>()];
  const textAt = (key: string): string | undefined => merged.get(key) ?? here.get(key);
  const write = (key: string, text: string): void => void (textAt(key) !== text && merged.set(key, text));
  const kindOf = (key: string): Kind | undefined => kinds.find((kind) => kind.idOf(key) !== undefined);
  const copies = new Map<string, string[]>();
  for (const key of here.keys()) copies.set(originOf(key), [...(copies.get(originOf(key)) ?? []), key]);

  /** If either text is damaged, it is put aside, and the other stays. */
  const setsAside = (kind: Kind, key: string, own: string, text: string): boolean => {
    const damaged = [text, own].find((each) => !kind.isSound(each, kind.idOf(key)!));
    if (damaged === undefined) return false;
    write(asideKey(key, fingerprint(damaged)), damaged);
    write(key, damaged === text ? own : text);
    return true;
  };

  const place = (kind: Kind, key: string, text: string): Placed => {
    const [id, own] = [kind.idOf(key)!, textAt(key)];
    if (own === text) return { id, standing: "level" };
    if (own !== undefined && setsAside(kind, key, own, text)) return { id, standing: "level" };
    // An earlier restore may have put it under another id.
    const joins = (copies.get(originOf(key)) ?? []).flatMap((key) => {
      const [id, own] = [kind.idOf(key)!, textAt(key)!];
      const isSound = kind.isSound(own, id) && kind.isSound(text, id);
      const joined = own === text ? own : isSound ? kind.merge(own, text, id) : KEEP_BOTH;
      return joined === KEEP_BOTH ? [] : [{ key, id, own, joined }];
    });
    const join = joins.find(({ own }) => own === text) ?? joins.find(({ own, joined }) => own === joined) ?? joins[0];
    if (join) {
      write(join.key, join.joined);
      const standing = join.own === text ? "level" : join.joined === text ? "ahead" : "behind";
      return { id: join.id, standing };
    }
    let free = key;
    while (textAt(free) !== undefined || (free !== key && file.has(free))) {
      free = `${originOf(key)}~${fingerprint(free + text)}`;
    }
    write(free, text);
    return { id: kind.idOf(free)!, standing: "ahead" };
  };

  const areas = kinds.flatMap((owner) => owner.companions.map((area) => ({ area, owner })));
  const areaOf = (key: string) => areas.find(({ area }) => key.startsWith(area));
  const placed = new Map<string, Placed>();
  for (const [key, text] of file) {
    if (areaOf(key)) continue;
    const kind = kindOf(key);
    if (kind) placed.set(key, place(kind, key, text));
    else if (!here.has(key)) write(key, text);
    else if (here.get(key) !== text) disputed.set(key, text);
  }
  for (const [key, text] of file) {
    const { area, owner } = areaOf(key) ?? {};
    if (!area || !owner) continue;
    const ownerId = key.slice(area.length).split(":")[0]!;
    const { id = ownerId, standing = "level" } = placed.get(owner.keyOf(ownerId)) ?? {};
    const target = area + id + key.slice(area.length + ownerId.length);
    const [kind, own] = [kindOf(target), textAt(target)];
    if (own === text) continue;
    if (kind && own !== undefined) {
      const joined = setsAside(kind, target, own, text) ? KEEP_BOTH : kind.merge(own, text, kind.idOf(target)!);
      if (joined !== KEEP_BOTH) write(target, joined);
    } else if (kind || standing === "ahead" || (standing === "level" && own === undefined)) write(target, text);
  }
  return { merged, disputed };
}
