import "./ui/frame/page.css";
import "./ui/frame/frame.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useDrawn } from "./app/hooks";
import { phone, show, subscribe } from "./app/phone";
import { currentPath } from "./app/route";
import { SCREENS } from "./routes";
import { keysOf } from "./rules/tables";
import { SheetScreen } from "./screens/sheet/SheetScreen";
import { Fault, Guard } from "./ui/frame/Fault";
import { Header } from "./ui/frame/Header";
import { DyingBanner, isUrgent } from "./ui/sheet/SheetView";
import { Icon } from "./ui/widgets/Icon";
import { words } from "./words/words";

const SHEET_SCREENS = ["characters", "log", "learn", "history"];

function Tabs({ current }: { current: string }): JSX.Element {
  const { abilities = [], items = [], gifts } = phone.playing?.sheet ?? {};
  const knows = abilities[0] ?? items[0] ?? Object.keys(gifts ?? {})[0];
  // Five at most: a referee who plays reaches the abilities from the sheet.
  const hidden = phone.refereeing ? ["abilities"] : knows ? ["referee"] : ["referee", "abilities"];
  return useDrawn(
    () => (
      <nav class="tabs" aria-label={words.navigation}>
        {keysOf(words.tabs)
          .filter((tab) => !hidden.includes(tab))
          .map((tab) => (
            <a key={tab} href={`#/${tab}`} aria-current={tab === current ? "page" : undefined}>
              <Icon name={tab} />
              {words.tabs[tab]}
            </a>
          ))}
      </nav>
    ),
    [current, hidden],
  );
}

export function App(): JSX.Element {
  const [, redraw] = useState(0);
  useLayoutEffect(() => subscribe(() => redraw((count) => count + 1)), []);
  return <Frame address={currentPath()} />;
}

export function Frame({ address: [name = "", ...path] }: { address: string[] }): JSX.Element {
  const home = phone.refereeing && !phone.playing ? "referee" : "sheet";
  const screen = SCREENS.has(name) ? name : home;
  const Screen = SCREENS.get(screen) ?? SheetScreen;
  const casting = screen === "sheet" && path[0] === "ability";
  const onSheet = screen === "sheet" && !casting;
  return (
    <>
      <Header screen={screen} onSheet={onSheet} />
      <main class={`screen-${screen}`}>
        {phone.unreadable && <Fault {...phone.unreadable} />}
        {!(onSheet && phone.playing) && (phone.painted || isUrgent()) && (
          <DyingBanner path={[screen, ...path]} />
        )}
        <Guard key={screen}>
          <Screen path={path} />
        </Guard>
        {phone.alert && <Fault {...phone.alert} onClose={() => show({ alert: undefined })} />}
        <p id="announcement" class="unseen" aria-live="polite" />
      </main>
      <Tabs current={casting ? "abilities" : SHEET_SCREENS.includes(screen) ? "sheet" : screen} />
    </>
  );
}
