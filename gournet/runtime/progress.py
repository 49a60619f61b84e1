"""How long work tells its caller how far it is."""

from collections.abc import Callable, Iterator, Sequence

Progress = Callable[[str, int, int], None]  # what is being done, steps done, steps in all


def silent(task: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


def tracked[T](items: Sequence[T], task: str, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        yield item
        progress(task, done, len(items))
