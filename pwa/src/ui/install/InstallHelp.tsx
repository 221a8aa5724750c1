import type { JSX } from "preact";
import { install, isInstalled } from "../../app/offline";
import { show } from "../../app/phone";
import { statusWords } from "../../words/status/words";

/** No feature tells how a browser installs an app, so this goes by its name. */
export function platform(): keyof typeof statusWords.installHelp {
  const agent = navigator.userAgent;
  if (/FBAN|FBAV|FB_IAB|Instagram|Messenger|Snapchat|; wv\)/.test(agent)) return "inApp";
  // An iPad calls itself a Mac.
  if (/iPhone|iPad|iPod/.test(agent) || (/Mac/.test(agent) && navigator.maxTouchPoints > 1)) {
    return "ios";
  }
  return /Android/.test(agent) ? "android" : "desktop";
}

async function prompt(): Promise<void> {
  await install.offer?.prompt();
  install.offer = undefined;
  show();
}

export function InstallHelp(): JSX.Element {
  if (isInstalled()) return <p>{statusWords.installed}</p>;
  if (install.offer) {
    return (
      <button type="button" class="primary" onClick={prompt}>
        {statusWords.installNow}
      </button>
    );
  }
  return (
    <ol style={{ paddingLeft: "1.4em" }}>
      {statusWords.installHelp[platform()].map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
