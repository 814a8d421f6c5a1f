"""The operator's settings, from the environment or `.env`."""

import os
import re
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, DotEnvSettingsSource, SettingsConfigDict

from bot.model.refusal import Refusal

PREFIX = "SPIDERBOT_"
TOKEN = "DISCORD_TOKEN"


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias=TOKEN)
    database: Path = Path("spiderbot.db")
    durable: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    monitor_port: int | None = Field(default=None, ge=1, le=65535)
    monitor_host: str = "127.0.0.1"
    shard_count: int | None = Field(default=None, ge=1)
    shards: str | None = None

    @property
    def shard_ids(self) -> list[int] | None:
        return list(_shard_range(self.shards)) if self.shards else None

    @field_validator("*", mode="before")
    @classmethod
    def _unquoted(cls, value: object) -> object:
        # `docker run --env-file` and cmd's `set` both keep quotes as part of the value.
        return value.strip().strip("\"'“”‘’") if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, secret: SecretStr) -> SecretStr:
        token = secret.get_secret_value().removeprefix("Bot ")
        if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
            raise ValueError("paste the token alone, on one line")
        return SecretStr(token)

    @field_validator("database")
    @classmethod
    def _file_path(cls, path: Path) -> Path:
        # In double quotes, the \n of "C:\new" is a line break.
        if re.search(r"[\x00-\x1f]", str(path)):
            raise ValueError("write a path with backslashes without double quotes")
        if path.name == ":memory:":
            raise ValueError("games are kept in a file, so give a file's path")
        return path.expanduser()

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
        _check_spelling([*os.environ, *DotEnvSettingsSource(Config).env_vars])
        return Config()
    except UnicodeDecodeError as error:
        raise Refusal("Save .env as UTF-8: it is in another encoding.") from error
    except OSError as error:
        raise Refusal(f"Could not read .env: {error.strerror}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        name = _name_of(str(first["loc"][0])) if first["loc"] else "A setting"
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise Refusal(f"{name} is wrong: {reason}.") from None


def _check_spelling(names: list[str]) -> None:
    """A misspelt database setting would otherwise start an empty database without a word."""
    known = setting_names()
    for name in map(str.upper, names):
        if name.startswith(PREFIX) and name not in known:
            # Only the name's own characters: a line without its `=` could end in a secret.
            shown = re.split(r"\W", name)[0]
            raise Refusal(f"There is no setting {shown}: write NAME=value for {', '.join(known)}.")


def _name_of(field: str) -> str:
    return TOKEN if field.upper() == TOKEN else PREFIX + field.upper()


def _shard_range(text: str) -> range:
    ends = re.fullmatch(r"([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4}))?", text)
    if not ends or not (shards := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
        raise ValueError(f"{PREFIX}SHARDS should be a shard or a range, such as 2 or 0-3")
    return shards
