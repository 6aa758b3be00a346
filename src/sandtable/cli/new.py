def new() -> None:
    raise NotImplementedError
