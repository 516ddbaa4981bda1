"""Environments for agents. Importing this registers them with Gymnasium."""

try:
    from fewest.envs import casino_v0
    from fewest.envs.families import register_families
    from fewest.envs.text import text_env
except ModuleNotFoundError as missing:
    if (missing.name or "").partition(".")[0] not in ("gymnasium", "pettingzoo", "PIL", "resvg_py"):
        raise
    raise ModuleNotFoundError(
        f"The environments need {missing.name}, from the envs extra: pip install 'fewest[envs]'",
        name=missing.name,
    ) from None

__all__ = ["casino_v0", "text_env"]

register_families()
