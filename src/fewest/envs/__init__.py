"""Environments for agents. Importing this registers them with Gymnasium."""

try:
    import gymnasium
    import PIL  # noqa: F401  (missed now, rather than at the first frame)

    from fewest.envs import casino_v0
    from fewest.envs.text import text_env
except ModuleNotFoundError as missing:
    if (missing.name or "").partition(".")[0] not in ("gymnasium", "pettingzoo", "PIL"):
        raise
    raise ModuleNotFoundError(
        f"The environments need {missing.name}, from the envs extra: pip install 'fewest[envs]'",
        name=missing.name,
    ) from None

__all__ = ["casino_v0", "text_env"]

_NATIVE = "fewest.envs.vector:vector_env"

for _family, _vector in {"mastermind": _NATIVE, "sorting": _NATIVE, "perry": None}.items():
    gymnasium.register(
        f"fewest/{_family.title()}-v0",
        entry_point="fewest.envs.single:GuessingEnv",
        vector_entry_point=_vector,
        kwargs={"family": _family},
    )
