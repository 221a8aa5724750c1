import type { JSX } from "preact";
import { joinLink } from "../../app/route";
import { groupedCode } from "../../exchange/codes";
import { hostingWords } from "../../words/hosting/words";
import { useSaveFile } from "../files/useSaveFile";
import { CopyButton } from "../widgets/CopyButton";
import { QrCode } from "../widgets/QrCode";

interface Props {
  name: string;
  code: string;
  /** Called once the link has been copied, or stored in a file. */
  onTaken?(): void;
}

export function RefereeLink({ name, code, onTaken }: Props): JSX.Element {
  const [saveFile, retry] = useSaveFile();
  const link = joinLink(code);

  const store = () => {
    const lines = [name, hostingWords.refereeLink, link, groupedCode(code), ""];
    saveFile(
      `${name} - ${hostingWords.refereeLink}.txt`,
      new Blob([lines.join("\n")], { type: "text/plain" }),
    );
    onTaken?.();
  };
  return (
    <div class="stack referee-link">
      <QrCode text={link} label={groupedCode(code)} />
      <output aria-label={hostingWords.refereeLink}>
        {link.slice(0, -code.length)}
        <wbr />
        <b>{code}</b>
      </output>
      <div class="grid">
        <CopyButton
          text={link}
          label={hostingWords.copy}
          done={hostingWords.copied}
          onCopied={onTaken}
        />
        <button type="button" onClick={store}>
          {hostingWords.saveLink}
        </button>
      </div>
      {retry}
    </div>
  );
}
