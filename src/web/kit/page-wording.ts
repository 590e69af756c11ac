/** Errors are worded once, for the terminal too. The page leaves out flags in brackets, and sentences about commands. */
export function withoutFlags(message: string): string {
  return message
    .replace(/ \(--[a-z]+\)/g, "")
    .replace(/(?<=\.) [^.]*([“«]kletka | --(resume|rules)\b|Raise the budget|Увеличьте лимит)[^.]*\.$/, "");
}
