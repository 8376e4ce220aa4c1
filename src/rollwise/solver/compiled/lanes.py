"""A row of lanes as one value in compiled code.

Left to itself, the compiler keeps many loops over lanes scalar. So a row is declared as an LLVM
vector, which LLVM fits to whatever the processor has: NEON, SSE, AVX or nothing. `load` and `store`
check no bounds.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from rollwise.solver.lattice import LANES, Array

_VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _Row(types.Type):
    def __init__(self) -> None:
        super().__init__("Row")


_ROW = _Row()
register_model(_Row)(lambda manager, row: models.PrimitiveModel(manager, row, _VECTOR))


def scratch(rows: int) -> Array:
    """Working rows, each within one cache line."""
    spare = np.zeros((rows + 1) * LANES, np.float32)
    return spare[-spare.ctypes.data % (4 * LANES) // 4 :][: rows * LANES]


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    floats = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(floats, [arguments[1]]), _VECTOR.as_pointer())


@intrinsic
def load(_: Any, floats: Any, at: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _ROW(floats, types.intp), generate


@intrinsic
def store(_: Any, floats: Any, at: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.void(floats, types.intp, row), generate


@intrinsic
def every(_: Any, number: Any) -> Any:
    """The same number in every lane."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), arguments[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

    return _ROW(types.float32), generate


@intrinsic
def higher(_: Any, a: Any, b: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, rows: Any) -> Any:
        shape = ir.FunctionType(_VECTOR, [_VECTOR, _VECTOR])
        maximum = cgutils.get_or_insert_function(builder.module, shape, f"llvm.maxnum.v{LANES}f32")
        return builder.call(maximum, rows, fastmath=("nnan", "nsz"))

    return _ROW(a, b), generate


@intrinsic
def if_at_least(_: Any, a: Any, b: Any, then: Any) -> Any:
    """`then` in the lanes where a >= b, and 0 in the others."""

    def generate(context: Any, builder: Any, signature: Any, rows: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">=", *rows[:2]), rows[2], _VECTOR(None))

    return _ROW(a, b, then), generate


@intrinsic
def all_zero(_: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, rows: Any) -> Any:
        bits = builder.bitcast(
            builder.fcmp_ordered("!=", rows[0], _VECTOR(None)), ir.IntType(LANES)
        )
        return builder.icmp_unsigned("==", bits, bits.type(0))

    return types.boolean(row), generate


def _define(symbol: Callable[..., Any], instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda a, b: _ROW if a == b == _ROW else None)
    lower_builtin(symbol, _ROW, _ROW)(
        lambda context, builder, signature, rows: getattr(builder, instruction)(*rows)
    )


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
