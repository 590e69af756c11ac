import type { BudgetOptions } from "../../core/budget.js";
import { proofText } from "../../i18n/sea-proofs.js";
import type { Context } from "../command.js";
import { numberOption } from "../options.js";
import type { Output } from "../output.js";
import { workOption } from "./options.js";

export const WORK_OPTION = { "--work <millions>": proofText.work };
export const SHOW_OPTION = { "--show <n>": proofText.show };

export function searchOptions({ options, out }: Context): BudgetOptions {
  return { budget: { work: workOption(options) }, onProgress: out.progress(out.t(proofText.searching)) };
}

export function showOption({ options, out }: Context): number {
  return numberOption(options, "show", 1, 100_000) ?? (out.json ? 1000 : 6);
}

export function noteIfMore({ t }: Output, shown: number, total: number): string[] {
  return shown < total ? ["", t(proofText.more, { shown, total })] : [];
}
