"""Inverts a square matrix modulo 2^16."""

import numpy as np

from frodov.kem.generators import Matrix


def product(left: Matrix, right: Matrix) -> Matrix:
    """Floating point is many times faster, and exact at these sizes."""
    exact: Matrix = (left.astype(float) @ right.astype(float)).astype(np.int64).astype(np.uint16)
    return exact


def _inverse_modulo_2(matrix: Matrix) -> Matrix | None:
    n = len(matrix)
    rows = np.packbits(np.hstack([matrix % 2, np.eye(n)]).astype(bool), axis=1)
    for column in range(n):
        has_one = rows[:, column // 8] & 0x80 >> column % 8 != 0
        pivot = column + int(has_one[column:].argmax())
        if not has_one[pivot]:
            return None
        has_one[pivot] = False
        rows[has_one] ^= rows[pivot]
        rows[[column, pivot]] = rows[[pivot, column]]
    return np.unpackbits(rows, axis=1)[:, n : 2 * n].astype(np.uint16)


def is_invertible(matrix: Matrix) -> bool:
    return _inverse_modulo_2(matrix) is not None


def inverse(matrix: Matrix) -> Matrix | None:
    """Each of Newton's steps doubles the number of low bits that are right."""
    found = _inverse_modulo_2(matrix)
    if found is not None:
        for _ in range(4):
            found = 2 * found - product(found, product(matrix, found))
    return found
