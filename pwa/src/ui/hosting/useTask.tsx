import "./hosting.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useOnce } from "../../app/hooks";
import { failureCode } from "../../exchange/sync/server";
import { hostingProblem, hostingWords } from "../../words/hosting/words";
import { Warning } from "../widgets/Warning";

export interface Task {
  run(work: () => Promise<unknown>): Promise<void>;

  busy: boolean;
  /** The code of the last run's failure. */
  failure: string | undefined;
  problem: JSX.Element | null;
  /** The problem, or that the work is under way. */
  status: JSX.Element | null;
}

/** Work that waits for the server, one piece at a time. */
export function useTask(): Task {
  const [{ busy = false, error }, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const once = useOnce();
  const run = (work: () => Promise<unknown>) =>
    once(async () => {
      setState({ busy: true });
      await work().then(
        () => setState({}),
        (error) => setState({ error }),
      );
    });
  const problem = error ? <Warning text={hostingProblem(error)} /> : null;
  return {
    run,

    busy,
    failure: error ? failureCode(error) : undefined,
    problem,
    status: busy ? <p role="status">{hostingWords.working}</p> : problem,
  };
}
