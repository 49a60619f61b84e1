"""Read a CSV table as spreadsheets save it."""

import csv
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import TextIO

from gournet.runtime.errors import UsageError
from gournet.runtime.spelling import snake_case

MAX_BYTES = 500_000_000
MAX_LINES = 5_000_000
MAX_ROWS = 250_000  # of those that are kept
_MAX_KEPT_TEXT = 75_000_000
_CELL_OVERHEAD = 10  # so that empty cells count too
_MAX_ROW_TEXT = 1_000_000
_HEADER_WITHIN = 50

Row = tuple[int, dict[str, str]]  # the line's number, and its cells by column


def read_table(
    path: Path,
    is_header: Callable[[Collection[str]], bool],
    wanted: str,
    columns: Collection[str] | None = None,
    filled: str | None = None,
) -> list[Row]:
    """The header is the first row that `is_header` accepts. Column names come back lower-cased.

    A large table costs memory only for its `columns`, in the rows that have a `filled` cell.
    """
    if not path.is_file():
        raise UsageError(f"no such file: {path}")
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path} is over the limit of 500 MB")
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = _Lines(path, file)
            for line in islice(lines, _HEADER_WITHIN):
                lines.end_row()
                for separator in ",;\t|":
                    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
                    if is_header(header := [snake_case(cell) for cell in cells]):
                        places = _places(lines, header, columns)
                        return _kept(path, _rows(lines, separator, places, filled))
    except UnicodeDecodeError as error:
        raise UsageError(f'{path} is not UTF-8 text; save it as "CSV UTF-8"') from error
    except csv.Error as error:
        raise UsageError(f"{path} is not a CSV table: {error}") from error
    raise UsageError(f'{path} has no header row with {wanted}; is it saved as "CSV UTF-8"?')


class _Lines:
    """A file's lines, counted. With quotes one row can span any number, so rows are measured."""

    def __init__(self, path: Path, file: TextIO) -> None:
        self.path, self.number = path, 0
        self._file, self._row_text = file, 0

    def __iter__(self) -> Iterator[str]:
        while line := self._file.readline(_MAX_ROW_TEXT + 1):
            self.number += 1
            self._row_text += len(line)
            if self._row_text > _MAX_ROW_TEXT:
                raise UsageError(f"{self.path}, line {self.number}: over the limit of 1 MB a row")
            if self.number > MAX_LINES:
                raise UsageError(f"{self.path} is over the limit of {MAX_LINES:,} lines")
            yield line

    def end_row(self) -> None:
        self._row_text = 0


def _places(lines: _Lines, header: list[str], columns: Collection[str] | None) -> dict[str, int]:
    if repeated := {name for name, count in Counter(header).items() if name and count > 1}:
        raise UsageError(
            f"{lines.path}, line {lines.number}: two columns are named {min(repeated)}"
        )
    return {name: at for at, name in enumerate(header) if columns is None or name in columns}


def _rows(
    lines: _Lines, separator: str, places: dict[str, int], filled: str | None
) -> Iterator[Row]:
    for raw in csv.reader(lines, delimiter=separator, skipinitialspace=True):
        lines.end_row()
        if not any(raw) or (filled and not _cell(raw, places[filled])):
            continue
        cells = {name: _cell(raw, at) for name, at in places.items()}
        header_again = all(snake_case(cell) == name for name, cell in cells.items())
        if any(cells.values()) and not header_again:
            yield lines.number, cells


def _cell(raw: list[str], at: int) -> str:
    return raw[at].strip() if at < len(raw) else ""


def _kept(path: Path, rows: Iterator[Row]) -> list[Row]:
    kept, text = list[Row](), 0
    for line, cells in rows:
        kept.append((line, cells))
        text += sum(len(cell) + _CELL_OVERHEAD for cell in cells.values())
        if len(kept) > MAX_ROWS or text > _MAX_KEPT_TEXT:
            limit = f"{MAX_ROWS:,} filled rows" if len(kept) > MAX_ROWS else "75 MB in filled rows"
            raise UsageError(f"{path} is over the limit of {limit}; divide it into several files")
    return kept
