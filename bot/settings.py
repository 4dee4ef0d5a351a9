"""Settings come from options, then `CUEWORD_*` variables, then the `--config` file, then defaults."""

import dataclasses
import difflib
import os
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from keywords.errors import OptionError
from nlg.fields import check_fields, kind_of, refuse_unknown, setting
from nlg.options import ReplyOptions


@dataclass(frozen=True)
class ServerSettings:
    host: str = setting("127.0.0.1", "The address to listen on. Any but loopback needs a token, or public.")
    port: int = setting(8765, "The port to listen on. 0 picks a free one.", within=(0, 65535))
    token: str | None = setting(None, "A secret that requests must carry. Best given as CUEWORD_TOKEN.")
    public: bool = setting(False, "Open the chat, and only the chat, to visitors without a token.")
    allowed_hosts: tuple[str, ...] = setting(
        (), "Names that visitors reach the server by, besides localhost."
    )
    trusted_proxies: tuple[str, ...] = setting((), "Addresses or networks whose X-Forwarded-For is believed.")
    rate_limit: int | None = setting(
        None, "Requests a minute for each client. Unset: 600, or 60 when public.", within=(1, 10**9)
    )
    max_connections: int = setting(1000, "Websockets open at once.", within=(1, 100_000))
    queue_size: int = setting(256, "Requests that may wait. The next is told 'busy'.", within=(1, 100_000))
    batch_size: int = setting(16, "Most waiting requests that are decoded together.", within=(1, 1024))
    threads: int | None = setting(
        None, "CPU threads for inference. Unset: all cores, less one of more than two.", within=(1, 1024)
    )
    log_level: str = setting("info", "How much is logged.", choices=("debug", "info", "warning", "error"))

    def __post_init__(self) -> None:
        check_fields(self)


@dataclass(frozen=True)
class StoreSettings:
    database: str | None = setting(
        None, "sqlite:///FILE or postgresql://USER@HOST/NAME. Unset: SQLite in your data folder."
    )
    retention_days: float | None = setting(
        None, "The server deletes conversations idle for this long. Unset: keep all.", within=(0.001, 36500)
    )

    def __post_init__(self) -> None:
        check_fields(self)


@dataclass(frozen=True)
class RasaSettings:
    domain: str | None = setting(None, "The assistant's domain file or folder, for /nlg. Reread on change.")
    handoff_action: str | None = setting(
        None, "The action that follows when Cueword is unsure. Unset: offer the nearest questions as buttons."
    )
    keyword_slots: tuple[str, ...] = setting((), "Slots whose values become the reply's keywords.")
    keyword_entities: tuple[str, ...] = setting((), "Entities whose values become the reply's keywords.")

    def __post_init__(self) -> None:
        check_fields(self)


@dataclass(frozen=True)
class Settings:
    reply: dict[str, Any] = field(default_factory=dict)  # only those really set, so that a preset can act
    server: ServerSettings = field(default_factory=ServerSettings)
    store: StoreSettings = field(default_factory=StoreSettings)
    rasa: RasaSettings = field(default_factory=RasaSettings)


GROUPS: dict[str, Any] = {
    "reply": ReplyOptions,
    "server": ServerSettings,
    "store": StoreSettings,
    "rasa": RasaSettings,
}
SECTION = "rasa"  # the one group that has a heading in the file; other names are as on the command line


def _key(group: str, name: str) -> str:
    return f"{group}.{name}" if group == SECTION else name


FIELDS = {_key(group, each.name): each for group, kind in GROUPS.items() for each in fields(kind)}
VARIABLES = {"CUEWORD_" + key.replace(".", "_").upper(): key for key in FIELDS}


def load_settings(config: Path | None = None, **typed: Mapping[str, Any]) -> Settings:
    """`typed` holds the command line's options by group, as in `reply={...}, server={...}`."""
    options = {_key(group, name): value for group in typed for name, value in typed[group].items()}
    refuse_unknown(options, FIELDS)
    values = (_from_file(config) if config else {}) | _from_variables()
    values |= {key: value for key, value in options.items() if value is not None}

    def given(group: str) -> dict[str, Any]:
        keys = {each.name: _key(group, each.name) for each in fields(GROUPS[group])}
        return {name: values[key] for name, key in keys.items() if key in values}

    ReplyOptions.of(given("reply"))
    return Settings(
        given("reply"),
        ServerSettings(**given("server")),
        StoreSettings(**given("store")),
        RasaSettings(**given("rasa")),
    )


def _from_file(path: Path) -> dict[str, Any]:
    """What the file changes. A value equal to its default counts as unset."""
    import yaml

    try:
        content = yaml.safe_load(path.read_bytes()) or {}
    except OSError as error:
        raise OptionError(f"Cannot read the settings in {path}: {error.strerror}.") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise OptionError(f"{path} is not valid YAML{where}. Write each setting as 'name: value'.") from error
    section = content.pop(SECTION, None) or {} if isinstance(content, dict) else None
    if not isinstance(section, dict):
        raise OptionError(f"{path} must hold 'name: value' lines, with Rasa's indented under '{SECTION}:'.")
    values = content | {_key(SECTION, name): value for name, value in section.items()}
    refuse_unknown(values, FIELDS, f"setting in {path}:")
    return {key: value for key, value in values.items() if value not in (None, _default(FIELDS[key]))}


def _from_variables() -> dict[str, Any]:
    values = {}
    for name, text in os.environ.items():
        if name in VARIABLES and text:
            values[VARIABLES[name]] = parsed(FIELDS[VARIABLES[name]], text, name)
        elif name.startswith("CUEWORD_") and name not in VARIABLES:
            # Other programs share the prefix, so only a near miss is taken for a mistake.
            for nearest in difflib.get_close_matches(name, VARIABLES, n=1, cutoff=0.92):
                raise OptionError(f"Unknown variable {name}. Did you mean {nearest}?")
    return values


def parsed(setting: dataclasses.Field[Any], text: str, name: str) -> Any:
    """A setting's value from text. `name` is what the user called it."""
    kind = kind_of(setting)
    if kind in (str, tuple):
        return text
    import pydantic

    try:
        return pydantic.TypeAdapter(kind).validate_strings(text)
    except pydantic.ValidationError as error:
        raise OptionError(f"{name}: {error.errors()[0]['msg']}.") from error


def _default(each: dataclasses.Field[Any]) -> Any:
    return list(each.default) if isinstance(each.default, tuple) else each.default


def default_config() -> str:
    """The text of `config.yml`."""
    import yaml

    lines = [
        "# Every setting, at its default. Pass a copy with --config FILE.",
        "# Options outrank CUEWORD_* variables (CUEWORD_PORT, CUEWORD_RASA_DOMAIN), which outrank this file.",
        "# After changing a default in the code: python -m bot.settings > config.yml",
    ]
    for group, kind in GROUPS.items():
        lines += ["", f"# ---- {group.capitalize()} ----"] + [f"{group}:"] * (group == SECTION)
        for each in fields(kind):
            about, choices, within = (each.metadata[name] for name in ("about", "choices", "within"))
            about += f" One of: {', '.join(choices)}." if choices else ""
            about += f" From {within[0]} to {within[1]}." if within else ""
            entry = [f"# {line}" for line in textwrap.wrap(about, 104)]
            entry.append(yaml.safe_dump({each.name: _default(each)}).strip())
            lines += ["", textwrap.indent("\n".join(entry), "  " * (group == SECTION))]
    return "\n".join(lines)


if __name__ == "__main__":
    print(default_config())
