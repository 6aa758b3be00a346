def odds() -> None:
    raise NotImplementedError
