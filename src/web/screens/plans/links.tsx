import type { VNode } from "preact";
import type { PlanLink } from "../../../i18n/web/plans/plan.js";
import { planWords as words } from "../../../i18n/web/plans/words.js";
import { COURSES } from "../../games/courses.js";
import { shareable } from "../../kit/address.js";
import { parseRoute } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { QrCode } from "../../kit/ui/share.js";
import { GiveButton } from "../../problems/classwork/give-button.js";

const withId = <T extends { readonly id: string }>(all: readonly T[], id: string): T =>
  all.find((each) => each.id === id)!;

/** What the lesson or the worksheet at this address calls itself. */
function nameAt(to: string): string {
  const { screen, path, query } = parseRoute(to);
  if (screen === "worksheet") {
    const known = COURSES.flatMap(({ exercises }) => exercises);
    const kinds = query
      .get("kinds")!
      .split(",")
      .map((id) => t(withId(known, id).title));
    return t(words.sheet, { kinds: kinds.join(" · ") });
  }
  const lesson = withId(
    COURSES.flatMap(({ lessons }) => lessons),
    path[0]!,
  );
  const name = t((path[1] ? withId(lesson.steps, path[1]) : lesson).title);
  return query.get("hints") === "off" ? t(words.noHints, { name }) : name;
}

interface LinksProps {
  readonly links: readonly PlanLink[] | undefined;
  /** On paper, for a reader who has no buttons. */
  readonly withCodes?: boolean;
}

export function Links({ links, withCodes }: LinksProps): VNode | null {
  if (!links) return null;
  const items = links.map((link) => {
    const [to, name] = typeof link === "string" ? [`#/${link}`, nameAt(link)] : [`#/${link.to}`, t(link.name)];
    const { screen } = parseRoute(to);
    const isForPaper = screen === "worksheet" || screen === "book";
    return (
      <div key={to} class="plan-link">
        <LinkButton href={to} icon={isForPaper ? "print" : "screen"}>
          {name}
        </LinkButton>
        {!isForPaper && screen !== "rooms" && (
          <span class="no-print">
            <GiveButton compact title={name} to={to} />
          </span>
        )}
        {withCodes && (
          <div class="plan-code plan-on-paper">
            <QrCode text={shareable(to)} />
          </div>
        )}
      </div>
    );
  });
  return <div class="plan-links">{items}</div>;
}
