"""Read a CSV table as spreadsheets save it."""

import csv
import io
from collections.abc import Callable, Collection
from pathlib import Path

from gournet.runtime.errors import UsageError
from gournet.runtime.spelling import snake_case

MAX_BYTES = 500_000_000
_HEADER_WITHIN = 50

Row = tuple[int, dict[str, str]]  # the line's number, and its cells by column


def read_table(path: Path, is_header: Callable[[Collection[str]], bool], wanted: str) -> list[Row]:
    """The header is the first row that `is_header` accepts. Column names come back lower-cased."""
    if not path.is_file():
        raise UsageError(f"no such file: {path}")
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path} is over the limit of 500 MB")
    try:
        lines = io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="").readlines()
    except UnicodeDecodeError as error:
        raise UsageError(f'{path} is not UTF-8 text; save it as "CSV UTF-8"') from error
    try:
        for start, line in enumerate(lines[:_HEADER_WITHIN]):
            for separator in ",;\t|":
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
                header = [snake_case(cell) for cell in cells]
                if is_header(header):
                    return _rows(path, lines, start + 1, header, separator)
    except csv.Error as error:
        raise UsageError(f"{path} is not a CSV table: {error}") from error
    raise UsageError(f'{path} has no header row with {wanted}; is it saved as "CSV UTF-8"?')


def _rows(path: Path, lines: list[str], start: int, header: list[str], separator: str) -> list[Row]:
    if repeated := {name for name in header if name and header.count(name) > 1}:
        raise UsageError(f"{path}, line {start}: two columns are named {min(repeated)}")
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    rows = []
    for raw in reader:
        cells = [cell.strip() for cell in raw] + [""] * (len(header) - len(raw))
        header_again = all(snake_case(a) == b for a, b in zip(cells, header, strict=False))
        if any(cells) and not header_again:
            rows.append((start + reader.line_num, dict(zip(header, cells, strict=False))))
    return rows
