import * as z from "zod/mini";
import { checkChoice, checkFields, checkText } from "../core/arguments.js";
import { at, excerpt, KletkaError } from "../core/errors.js";
import { frozen } from "../core/frozen.js";
import { parseTypedJson } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { checked, fields, list, whole, word } from "../core/schema.js";
import { leakOf } from "./answer.js";
import { type BoardSize, latinNames, parseCell } from "./cells.js";
import { ScriptWatch } from "./letters.js";
import { DEFAULT_RULES, OPTIONAL_RULES, perRules, RULE_NAMES, type Rules, TOUCHING } from "./rules.js";
import { piecesOf, type ShipSpec, shapeOfSpec, specOfShape } from "./shapes.js";

/** Only the board and the fleet are required. The other defaults are classic. */
export type RulesFile = Pick<Rules, "width" | "height" | "fleet"> & Partial<Rules>;

const picture = list(z.string().check(z.maxLength(LIMITS.boardSide)), 1, LIMITS.boardSide);
const shipSpec = z.union([whole(1, LIMITS.shipCells), picture]);

const rulesFile = fields({
  width: whole(1, LIMITS.boardSide),
  height: whole(1, LIMITS.boardSide),
  fleet: list(shipSpec, 1, LIMITS.fleetShips),
  blocked: z.optional(list(z.string(), 0, LIMITS.boardSide ** 2)),
  touching: z.optional(word(TOUCHING)),
  salvo: z.optional(z.union([whole(1, LIMITS.salvoShots), word(["ships", "largest"])])),
  shootAgain: z.optional(z.boolean()),
  tellSunkSize: z.optional(z.boolean()),
  tellSunk: z.optional(z.boolean()),
  tellHitSize: z.optional(z.boolean()),
  tellEachShot: z.optional(z.boolean()),
});

/** `letters` is the alphabet that the blocked cells are written in, if it is not one of the usual two. */
export function parseRules(text: string, letters = ""): Rules {
  checkText("letters", letters);
  return readRules(parseTypedJson(text), letters);
}

/** Validates a parsed rules file and fills in its defaults. It never searches for a way to fit the fleet. */
export function createRules(value: unknown): Rules {
  return readRules(value, "");
}

/** Throws unless a caller's value is rules that `createRules` could have made. Other fields are passed over. */
export function checkRules(rules: Rules): void {
  checkFields("rules", rules, "width", "height", "fleet", "blocked", "touching", "salvo");
  checkValues(rules);
}

const checkValues = perRules((rules) =>
  at({ field: "rules" }, () => {
    const { touching, salvo } = createRules(Object.fromEntries(RULE_NAMES.map((name) => [name, rules[name]])));
    // A file may write these in capitals, but the engines compare them as they are.
    checkChoice("touching", [touching], rules.touching);
    checkChoice("salvo", [salvo], rules.salvo);
  }),
);

function readRules(value: unknown, letters: string): Rules {
  const file = checked(rulesFile, value);
  const optional = Object.entries(OPTIONAL_RULES).flatMap(([key, usual]) =>
    file[key as keyof typeof OPTIONAL_RULES] === !usual ? [[key, !usual]] : [],
  );
  const rules: Rules = {
    width: file.width,
    height: file.height,
    fleet: file.fleet.map((spec, index) => at({ field: `fleet[${index}]` }, () => checkShipSpec(spec))),
    blocked: checkBlocked(file, file.blocked ?? [], letters),
    touching: file.touching ?? DEFAULT_RULES.touching,
    salvo: file.salvo ?? DEFAULT_RULES.salvo,
    shootAgain: file.shootAgain ?? DEFAULT_RULES.shootAgain,
    tellSunkSize: file.tellSunkSize ?? DEFAULT_RULES.tellSunkSize,
    ...Object.fromEntries(optional),
  };
  const leak = leakOf(rules);
  if (leak) throw new KletkaError("rules-leak", { leak }, { field: leak === "sunkSize" ? "tellSunkSize" : "salvo" });
  return frozen(rules);
}

/** Throws unless a caller's value is a ship as a rules file writes one. */
export function checkShip(ship: ShipSpec): void {
  at({ field: "ship" }, () => checkShipSpec(checked(shipSpec, ship)));
}

function checkShipSpec(spec: ShipSpec): ShipSpec {
  if (typeof spec === "number") return spec;
  const stray = /[^#. ]/u.exec(spec.join(""));
  if (stray) throw new KletkaError("shape-bad-mark", { text: excerpt(stray[0]) });
  const shape = shapeOfSpec(spec);
  if (shape.length === 0) throw new KletkaError("shape-empty");
  if (shape.length > LIMITS.shipCells) throw new KletkaError("shape-too-large", { limit: LIMITS.shipCells });
  if (piecesOf(shape, true) > 1) throw new KletkaError("shape-disconnected");
  return specOfShape(shape);
}

function checkBlocked(board: BoardSize, names: readonly string[], letters: string): string[] {
  const scripts = new ScriptWatch(board, letters);
  const cells = names.map((name, index) => {
    const place = { field: `blocked[${index}]` };
    const cell = at(place, () => parseCell(board, name, letters));
    scripts.see(name.trim()[0]!, place);
    return cell;
  });
  return latinNames(
    board,
    [...new Set(cells)].sort((a, b) => a - b),
  );
}
