import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { store } from "../../app/phone";
import { type CatchUp, type Locked, openCatchUp } from "../../exchange/catchup/incoming";
import { readCode } from "../../exchange/codes";
import { explain, handoverWords } from "../../ui/handover/words";
import { Form } from "../../ui/widgets/Form";
import { CodeField } from "../../ui/widgets/TextField";
import { Title } from "../../ui/widgets/Title";
import { Warning } from "../../ui/widgets/Warning";
import { words } from "../../words/words";
import { CatchUpPreview } from "./CatchUpPreview";

interface Props {
  payload: string;
  /** What the phone's own codes made of it. */
  opened: CatchUp | Locked;
  onClose(): void;
}

/** Asks for the referee code if the phone does not hold it, then previews the catch-up. */
export function Unlock({ payload, onClose, ...props }: Props): JSX.Element {
  const { catchUp } = handoverWords;
  const [opened, setOpened] = useState(props.opened);
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  if (typeof opened !== "string") return <CatchUpPreview catchUp={opened} onClose={onClose} />;
  const submit = async () => {
    const code = readCode(typed);
    setProblem(code ? "" : handoverWords.problems.wrongCode);
    if (!code) return;
    setBusy(true);
    await openCatchUp(store, payload, code).then(setOpened, (error) => setProblem(explain(error)));
    setBusy(false);
  };
  return (
    <>
      <Title text={catchUp.received} />
      <Form class="stack play" onSubmit={submit}>
        <p>{catchUp[opened]}</p>
        <CodeField
          label={catchUp.code}
          value={typed}
          placeholder="XXXX-XXXX-XXXX-XXXX"
          onInput={setTyped}
        />
        <div class="grid">
          <button type="button" onClick={onClose}>
            {words.close}
          </button>
          <button type="submit" class="primary" disabled={busy}>
            {catchUp.open}
          </button>
        </div>
        {problem && <Warning text={problem} />}
      </Form>
    </>
  );
}
