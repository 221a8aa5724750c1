import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { askToPersist } from "../../app/offline";
import { prefer } from "../../app/phone";
import { goInstead } from "../../app/route";
import { link, syncNow } from "../../app/scheduler";
import { setSteps } from "../../app/steps";
import { type GameCodes, replyOf } from "../../exchange/hosting";
import { join } from "../../exchange/sync/access";
import { call } from "../../exchange/sync/server";
import { cleanText, LONGEST } from "../../ui/builder/fields";
import { useTask } from "../../ui/hosting/useTask";
import { Choice } from "../../ui/widgets/Choice";
import { Form } from "../../ui/widgets/Form";
import { TextField } from "../../ui/widgets/TextField";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { HostCodeField, host } from "./hostCode";
import { hostingWords } from "./words";

export function NameField(props: { name: string; onInput(name: string): void }): JSX.Element {
  return (
    <TextField
      label={hostingWords.name}
      required
      maxLength={LONGEST.name}
      value={props.name}
      onInput={props.onInput}
    />
  );
}

export function createGame(name: string, demo = false): Promise<GameCodes> {
  const json = { name: cleanText(name), host_code: host.code, demo };
  return replyOf(call(link, "games", { json }));
}

/** Make this phone a referee of that game. Returns the id of its join. */
export async function refereeIt({ referee_code }: GameCodes): Promise<string> {
  const { id } = await join(link, referee_code ?? "");
  await prefer({ refereeing: id });
  askToPersist();
  return id;
}

/** `#/new-game` */
export function NewGameScreen(): JSX.Element {
  const [name, setName] = useState("");
  const [contents, setContents] = useState<"empty" | "demo">("empty");
  const [open, setOpen] = useState<boolean>();
  // If only the join fails, trying again must not create a second game.
  const created = useRef<GameCodes>(null);
  const task = useTask();
  useEffect(() => {
    replyOf<{ open: boolean }>(call(link, "hosting", {})).then(
      (reply) => setOpen(reply.open),
      () => setOpen(false),
    );
  }, []);
  const create = async () => {
    created.current ??= await createGame(name, contents === "demo");
    await setSteps(await refereeIt(created.current), { unkept: true, hidden: contents === "demo" });
    await syncNow();
    goInstead("/referee");
  };
  // The host's own games know no quota.
  const [asked, setAsked] = useState(!!host.code);
  useEffect(() => {
    if (task.failure?.match(/host_code|too_many/)) setAsked(true);
  }, [task.failure]);
  return (
    <>
      <Title text={words.newGame} back="/sheet" />
      <Form class="card stack" onSubmit={() => task.run(create)}>
        <NameField name={name} onInput={setName} />
        <Choice
          label={hostingWords.contents}
          options={["empty", "demo"] as const}
          value={contents}
          onChange={(option) => setContents(option)}
          text={(option) => hostingWords[option]}
        />
        <small>{hostingWords[`${contents}Hint`]}</small>
        {(open === false || asked) && <HostCodeField />}
        <button type="submit" class="primary play" disabled={task.busy}>
          {hostingWords.create}
        </button>
        {task.status}
      </Form>
      <a class="button quiet" href="#/restore">
        {hostingWords.putBack}
      </a>
      <a class="button quiet" href="#/host">
        {hostingWords.host}
      </a>
    </>
  );
}
