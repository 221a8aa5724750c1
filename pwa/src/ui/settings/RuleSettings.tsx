import "../widgets/select.css";
import type { JSX } from "preact";
import { record } from "../../app/phone";
import { DEFAULT_SETTINGS, keysOf, type Settings, tables } from "../../rules/tables";
import { gameOf } from "../../store/ledger";
import { settingText } from "../../words/settings/settingText";
import { settingsWords } from "../../words/settings/words";

type Name = keyof Settings;
type Value = Settings[Name];

/** They are no rulings, and only a game with prices has a use for them. */
const OF_SEASON: Name[] = ["starting_xp", "xp_carried", "instant_requests"];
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
  /** The settings of building and growing, in place of the rulings. */
  season?: boolean;
}

function Setting({ join, settings, editable, season, name }: Props & { name: Name }): JSX.Element {
  const choose = (value: unknown) =>
    record(gameOf({ join }), { kind: "set", data: { field: name, value } });
  const [min, max] = tables.characteristics.setting_ranges[name] ?? [];
  if (season && max) {
    return (
      <label>
        {settingsWords.names[name]}
        <input
          type="number"
          required
          {...{ min, max }}
          defaultValue={`${settings[name]}`}
          onChange={({ currentTarget: field }) =>
            field.reportValidity() && choose(field.valueAsNumber)
          }
        />
      </label>
    );
  }
  const options = optionsOf(name, settings[name]);
  return (
    <label>
      <span>
        {settingsWords.names[name]}{" "}
        {!season && settings[name] !== DEFAULT_SETTINGS[name] && (
          <span class="badge">{settingsWords.house}</span>
        )}
      </span>
      <select
        disabled={!editable}
        value={`${settings[name]}`}
        onChange={(event) => choose(options[event.currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={`${option}`}>
            {settingText(name, option)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Every ruling that a game can change. Each choice is stored at once. */
export function RuleSettings(props: Props): JSX.Element {
  return (
    <div class="grid" style={{ "--cell": "18rem", gap: "12px" }}>
      {keysOf(settingsWords.names)
        .filter((name) => OF_SEASON.includes(name) === !!props.season)
        .map((name) => (
          <Setting key={name} {...props} name={name} />
        ))}
    </div>
  );
}
