"""The operator's settings, from the environment or `.env`."""

import difflib
import os
import re
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from bot.model.refusal import Refusal
from bot.model.time_zones import UnknownZone, read_zone
from bot.runtime import env_file

PREFIX = "SPIDERBOT_"
TOKEN = "DISCORD_TOKEN"
TIMEZONE = f"{PREFIX}TIMEZONE"
WEB_URL = f"{PREFIX}WEB_URL"

_OUR_NAMES = re.compile(f"{PREFIX}|{TOKEN}", re.IGNORECASE)
_LIKENESS = 0.88
"""How similar an unknown name must be to a setting's to count as a typo of it.

It is high enough not to match Kubernetes' `SPIDERBOT_SERVICE_HOST`.
"""
_GUESSES = {
    PREFIX + guess: PREFIX + meant
    for meant, guesses in {
        "DATABASE": ("DB", "DB_FILE", "DB_PATH", "DATABASE_FILE", "DATABASE_PATH"),
        "TIMEZONE": ("TZ", "ZONE"),
    }.items()
    for guess in guesses
}


THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
LONGEST_ADDRESS = 400
"""The most characters in the web table's URL. A link button's whole URL may have 512."""


class BadToken(Refusal):
    """The configured Discord token is malformed."""


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=env_file.ENV_FILE,
        env_file_encoding=env_file.ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias=TOKEN)
    database: Path = Path("spiderbot.db")
    durable: bool = True
    timezone: str = "UTC"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    monitor_port: int | None = Field(default=None, ge=1, le=65535)
    monitor_host: str = "127.0.0.1"
    web_url: str | None = None
    web_port: int = Field(default=8080, ge=1, le=65535)
    web_host: str = "127.0.0.1"
    shard_count: int | None = Field(default=None, ge=1)
    shards: str | None = None

    @property
    def shard_ids(self) -> list[int] | None:
        return list(_shard_range(self.shards)) if self.shards else None

    @field_validator("*", mode="before")
    @classmethod
    def _unquoted(cls, value: object) -> object:
        return _unquote(value) if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, secret: SecretStr) -> SecretStr:
        return SecretStr(bare_token(secret.get_secret_value()))

    @field_validator("database", mode="before")
    @classmethod
    def _file_path(cls, value: object) -> Path:
        text = _unquote(str(value))
        # In double quotes, the \n of "C:\new" is a line break.
        if re.search(r"[\x00-\x1f]", text):
            raise ValueError("write a path with backslashes without double quotes")
        if not text or text.endswith(("/", os.sep, ":memory:")):
            raise ValueError("games are kept in a file, so give a file's path")
        if re.match(r"[$=]|%\w+%", text):
            raise ValueError("write the path out in full, or begin it with ~")
        try:
            os.fsencode(text)
            return Path(text).expanduser()
        except UnicodeError:
            raise ValueError("this system's locale has no such letters for a file's name") from None
        except RuntimeError:
            raise ValueError("it begins with the home folder of an unknown user") from None

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, text: str) -> str:
        return operators_zone(text or "UTC")

    @field_validator("web_url")
    @classmethod
    def _public_address(cls, text: str | None) -> str | None:
        return web_address(text) if text else None

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shards and _shard_range(self.shards).stop > (self.shard_count or 0):
            raise ValueError(
                f"{PREFIX}SHARDS counts from 0, and needs a {PREFIX}SHARD_COUNT above its last"
            )
        return self


def setting_names() -> list[str]:
    return [_name_of(field) for field in Config.model_fields]


def load_config() -> Config:
    try:
        _check_names()
        return Config()
    except UnicodeDecodeError as error:
        raise Refusal("Save .env as UTF-8: it is in another encoding.") from error
    except OSError as error:
        raise Refusal(f"Could not read .env: {error.strerror}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        name = _name_of(str(first["loc"][0])) if first["loc"] else "A setting"
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise (BadToken if name == TOKEN else Refusal)(f"{name} is wrong: {reason}.") from None


def bare_token(pasted: str) -> str:
    """Return a pasted token without quotes, invisible characters or a prefix such as `Bot `."""
    visible = "".join(each for each in pasted if each.isprintable() or each.isspace())
    token = _unquote(_unquote(visible).removeprefix(f"{TOKEN}=")).removeprefix("Bot ")
    if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
        raise ValueError("paste the token alone, on one line")
    return token


def operators_zone(text: str) -> str:
    """Return the name of the time zone that an operator typed, or raise ValueError with advice.

    The advice has examples, since an operator has no autocomplete as an admin in Discord does.
    """
    try:
        return read_zone(text)
    except UnknownZone as unknown:
        guess = f"Did you mean {unknown.near.spelling}? " if unknown.near else ""
        raise ValueError(
            f"no such place or time zone is known. {guess}Write a name such as America/Sao_Paulo, "
            "a large city, a country, or an offset such as UTC+2"
        ) from None
    except Refusal as ambiguous:
        reason = str(ambiguous).replace("`", "").removesuffix(".")
        raise ValueError(reason[0].lower() + reason[1:]) from None


def web_address(text: str) -> str:
    """Validate the web table's URL, and return it normalised and ending in a slash."""
    text = _unquote(text)
    if re.search(r"\s", text):
        raise ValueError("an address has no spaces")
    url = URL(text if "://" in text else f"https://{text}")
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError("give an address such as https://cards.example.org")
    if url.user or url.query_string or url.fragment or len(str(url)) > LONGEST_ADDRESS:
        raise ValueError("give only a host and a short path, with no @, ? or #")
    if url.scheme == "http" and url.host not in THIS_MACHINE:
        raise ValueError("it must begin with https, or others could read players' links")
    return str(url.origin()) + url.raw_path.rstrip("/") + "/"


def _unquote(value: str) -> str:
    # `docker run --env-file` and cmd's `set` both keep quotes as part of the value.
    return value.strip().strip("\"'“”‘’")


def _check_names() -> None:
    """Raise `Refusal` if `.env` or the environment has a misspelt setting.

    A misspelt database setting would otherwise silently start an empty database.
    """
    known = setting_names()
    for line, written in env_file.names_by_line(_OUR_NAMES).items():
        name = written.upper()
        if name not in known and (name.startswith(PREFIX) or _likely_meant(name)):
            raise Refusal(f"Line {line} of .env: {_no_such_setting(name)}")
    # A hosting service may set its own variables with our prefix, so refuse only likely typos.
    for name in map(str.upper, os.environ):
        if name not in known and _likely_meant(name):
            raise Refusal(f"In the environment: {_no_such_setting(name)}")


def _likely_meant(name: str) -> str | None:
    ours = [each for each in setting_names() if each.startswith(PREFIX)]
    return next(iter(difflib.get_close_matches(name, ours, 1, _LIKENESS)), _GUESSES.get(name))


def _no_such_setting(name: str) -> str:
    meant = _likely_meant(name)
    advice = f"Did you mean {meant}?" if meant else f"There are {', '.join(setting_names())}."
    return f"there is no setting {name}. {advice}"


def _name_of(field: str) -> str:
    return TOKEN if field.upper() == TOKEN else PREFIX + field.upper()


def _shard_range(text: str) -> range:
    ends = re.fullmatch(r"([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4}))?", text)
    if not ends or not (shards := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
        raise ValueError(f"{PREFIX}SHARDS should be a shard or a range, such as 2 or 0-3")
    return shards
