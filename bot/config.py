"""Settings from the environment or a `.env` file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = None
    umpire_db: Path = Field(default_factory=lambda: user_data_path("umpire", appauthor=False) / "umpire.db")

    @field_validator("umpire_db")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        # No shell has read a .env file.
        return path.expanduser()
