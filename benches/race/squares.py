"""Random normal magic squares, made without loshu and without any construction's regularity."""

from collections.abc import Callable
from random import Random

from .problem import Filling

Rows = list[list[int]]


def magic_total(order: int) -> int:
    return order * (order * order + 1) // 2


def random_square(order: int, rng: Random) -> Filling:
    """Shuffles the numbers, mends the rows, then the columns, then the diagonals; and starts again if stuck."""
    while True:
        numbers = rng.sample(range(1, order * order + 1), order * order)
        rows = [numbers[start::order] for start in range(order)]
        if not _balance(rows, rng):
            continue
        columns = [list(column) for column in zip(*rows, strict=True)]
        if _balance(columns, rng) and (square := _with_diagonals(columns, rng)):
            return square


def _balance(rows: Rows, rng: Random) -> bool:
    """Gives each row the total by trading with a later one. Every number stays in its column."""
    for index, row in enumerate(rows[:-1]):
        later = rows[index + 1 :]
        if not any(_trade(row, partner, rng) for partner in rng.sample(later, len(later))):
            return False
    return True


def _trade(row: list[int], partner: list[int], rng: Random) -> bool:
    """Swaps a random set of places that gives `row` the total, if there is one."""
    # Bit s of sums[k] says that the first k places can add up to s.
    sums = [1]
    for own, other in zip(row, partner, strict=True):
        sums.append(sums[-1] << own | sums[-1] << other)
    left = magic_total(len(row))
    if not sums.pop() >> left & 1:
        return False
    for place in reversed(range(len(row))):
        pair = rng.sample([row[place], partner[place]], 2)
        if pair[0] > left or not sums[place] >> (left - pair[0]) & 1:
            pair.reverse()
        row[place], partner[place] = pair
        left -= row[place]
    return True


def _with_diagonals(rows: Rows, rng: Random) -> Filling | None:
    """Reorders the rows to mend one diagonal, then rows and columns alike, which keeps it, to mend the other."""
    order = len(rows)
    down = _find_order(lambda places: sum(rows[row][col] for col, row in enumerate(places)), order, rng)
    if down is None:
        return None
    rows = [rows[row] for row in down]
    both = _find_order(lambda places: sum(rows[row][places[~at]] for at, row in enumerate(places)), order, rng)
    return None if both is None else tuple(rows[row][col] for row in both for col in both)


def _find_order(diagonal: Callable[[list[int]], int], order: int, rng: Random) -> list[int] | None:
    """Wanders by swaps among the orders whose diagonal is near the total, until it is exact."""
    places = list(range(order))
    error = abs(diagonal(places) - magic_total(order))
    for _ in range(20 * order * order):
        if error == 0:
            return places
        trial = places.copy()
        one, other = rng.sample(range(order), 2)
        trial[one], trial[other] = trial[other], trial[one]
        trial_error = abs(diagonal(trial) - magic_total(order))
        if trial_error <= max(error, order * order // 2):
            places, error = trial, trial_error
    return None
