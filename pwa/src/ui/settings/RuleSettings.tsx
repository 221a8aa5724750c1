import "../widgets/select.css";
import type { JSX } from "preact";
import { record } from "../../app/phone";
import { DEFAULT_SETTINGS, keysOf, type Settings, tables } from "../../rules/tables";
import { gameOf } from "../../store/ledger";
import { settingText } from "../../words/settings/settingText";
import { settingsWords } from "../../words/settings/words";

type Name = keyof Settings;
type Value = Settings[Name];

const LONGEST_FULL_LIST = 24;
const ROUND_NUMBERS = [0, 1, 2, 3, 5, 6, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800];

function optionsOf(name: Name, current: Value): Value[] {
  const { setting_choices, setting_ranges } = tables.characteristics;
  const range = setting_ranges[name];
  if (!range) return (setting_choices[name] as Value[] | undefined) ?? [false, true];
  const [min, max] = range;
  const all = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const offered = [...ROUND_NUMBERS, max, current, DEFAULT_SETTINGS[name]];
  return all.length > LONGEST_FULL_LIST ? all.filter((value) => offered.includes(value)) : all;
}

interface Props {
  join: string;
  settings: Settings;
  editable: boolean;
}

/** Every ruling that a game can change. Each choice is stored at once. */
export function RuleSettings({ join, settings, editable }: Props): JSX.Element {
  return (
    <div class="grid" style={{ "--cell": "18rem", gap: "12px" }}>
      {keysOf(settingsWords.names).map((name) => {
        const options = optionsOf(name, settings[name]);
        const choose = (index: number) =>
          record(gameOf({ join }), { kind: "set", data: { field: name, value: options[index] } });
        return (
          <label key={name}>
            <span>
              {settingsWords.names[name]}{" "}
              {settings[name] !== DEFAULT_SETTINGS[name] && (
                <span class="badge">{settingsWords.house}</span>
              )}
            </span>
            <select
              disabled={!editable}
              value={`${settings[name]}`}
              onChange={(event) => choose(event.currentTarget.selectedIndex)}
            >
              {options.map((option) => (
                <option key={option} value={`${option}`}>
                  {settingText(name, option)}
                </option>
              ))}
            </select>
          </label>
        );
      })}
    </div>
  );
}
