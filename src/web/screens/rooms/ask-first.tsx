import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import type { IconName } from "../../kit/ui/icon.js";

interface AskFirstProps {
  readonly icon: IconName;
  readonly action: string;
  readonly question: string;
  readonly help: string;
  readonly onConfirm: () => void;
}

/** A quiet button for something that cannot be undone. */
export function AskFirst({ icon, action, question, help, onConfirm }: AskFirstProps): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon={icon} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <Confirm title={question} action={action} onConfirm={onConfirm} onClose={() => setAsking(false)}>
          <p>{help}</p>
        </Confirm>
      )}
    </>
  );
}
