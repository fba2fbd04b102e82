"""Completes an op's declaration from the op registry, and from what TensorFlow's verifier says about wrong ops.

The dialect's constraints started as the registry's, but many have been edited since, so the verifier has the last word.
"""

import json
import re

from declarations import Op, Part
from tensorflow.python import pywrap_mlir
from tensorflow.python.framework import errors, op_def_registry

WRONG_TYPE = "tuple<>"
WRONG_ATTR = "affine_map<() -> ()>"
ELEMENTS = "f32 i32 i64 i1 f64 ui8 ui32 ui64 i8 bf16 complex<f32> ui16 i16 f16".split() + [
    f"!tf_type.{name}" for name in "string resource<tensor<f32>> variant<tensor<f32>> qint8 qint32 quint8".split()
]
TYPES = [f"tensor<{shape}{element}>" for shape in ["*x", "", "2x"] for element in ELEMENTS]
ATTRS = ["false", "4", "1", "1.0 : f32", '"a"', "@f", "[]", "f32", "#tf_type.shape<>", "dense<1.0> : tensor<f32>", "unit"]
ATTRS += ['"NHWC"', '["a"]', "array<i1>", "array<i32>", "{}"]
ATTRS += [f"[{', '.join([item] * count)}]" for item in ["1", "@f", "f32", "#tf_type.shape<>"] for count in [1, 2, 4, 5]]

# For each constraint, something that meets it.
samples: dict[str, str] = {}


def run(op: Op, types: list[str], attrs: dict[str, str], pipeline: str = "", around: tuple[str, str] = ("", "")) -> str:
    """The output or the errors for a function that holds just this op, between two pieces of text."""
    count = len(op.operands)
    for side, parts in [("Operand", op.operands), ("Result", op.results)]:
        if f"AttrSized{side}Segments" in op.traits:
            attrs = attrs | {f"{side.lower()}SegmentSizes": f"array<i32: {', '.join('1' * len(parts))}>"}
    regions = ", ".join(['{ "tf.Yield"() : () -> () }'] * op.regions)
    text = f"""func.func @probe({", ".join(f"%a{index}: {ty}" for index, ty in enumerate(types[:count]))}) {{
      {around[0]} "tf.{op.name}"({", ".join(f"%a{index}" for index in range(count))}) {f"({regions})" if regions else ""}
        {{{", ".join(f"{name} = {value}" for name, value in attrs.items())}}}
        : ({", ".join(types[:count])}) -> ({", ".join(types[count:])}) {around[1]}
      return
    }}"""
    try:
        return str(pywrap_mlir.experimental_run_pass_pipeline(text, pipeline, False))
    except errors.OpError as error:
        return str(error.message)


def complete(op: Op) -> None:
    types = [WRONG_TYPE] * (len(op.operands) + len(op.results))
    attrs = probe_attrs(op, types)
    for index, part in enumerate(op.operands + op.results):
        place = f"operand #{index}" if index < len(op.operands) else f"result #{index - len(op.operands)}"

        def complaint(ty: str, index: int = index, place: str = place) -> str:
            types[index] = ty
            found = re.search(rf"{place} must be (?:variadic of )?(.*?), but got", run(op, types, attrs))
            return found[1] if found else ""

        part.summary = complaint(WRONG_TYPE)
        if part.summary not in samples:
            samples[part.summary] = next(ty for ty in TYPES if not complaint(ty))
        types[index] = samples[part.summary]
    if "MemoryEffectOpInterface" in op.traits and "AlwaysSpeculatableImplTrait" not in op.traits:
        op.effects = probe_effects(op, types, attrs)


def probe_attrs(op: Op, types: list[str]) -> dict[str, str]:
    """Returns a value for each attribute that the op needs."""
    registered = op_def_registry.get(op.name)
    defaults = {attr.name: attr.default_value for attr in registered.attr} if registered else {}
    for part in op.attrs:

        def complaint(value: str, part: Part = part) -> str:
            found = re.search(r"failed to satisfy constraint: (.*)", run(op, types, {part.name: value}))
            return found[1] if found else ""

        part.summary = complaint(WRONG_ATTR)
        if part.summary and part.summary not in samples:
            cases = [f'"{case}"' for case in re.findall(r"whose value is (\w+)", part.summary)]
            samples[part.summary] = next(value for value in cases + ATTRS if not complaint(value))
        if part.arity and part.name in defaults:
            part.default = attr_text(defaults[part.name], part.summary)
    if op.fills_defaults:
        filled = re.search(r"<\{(.*)\}>", run(op, types, {}))
        values = dict(re.findall(r'(\w+) = (\[.*?\]|".*?"|[^,]+)', filled[1] if filled else ""))
        for part in op.attrs:
            if part.name in values:
                part.default, part.arity = values[part.name], ""
    return {part.name: samples[part.summary] if part.summary else "unit" for part in op.attrs if not part.arity}


def attr_text(value: object, summary: str) -> str:
    """A default of the registry, as MLIR writes it."""
    match value.WhichOneof("value"):
        case "b":
            return json.dumps(value.b)
        case "s" if "string" in summary or "format" in summary:
            return json.dumps(value.s.decode())
        case "i" if summary.startswith("64-bit"):
            return str(value.i)
        case "f" if abs(value.f) != float("inf"):
            return f"{value.f:e} : f32"
        case "list":
            return json.dumps(list(value.list.i) + [item.decode() for item in value.list.s])
    return ""


def probe_effects(op: Op, types: list[str], attrs: dict[str, str]) -> str:
    """An op that is dropped when unused only reads or allocates. Any other is taken to write."""
    graph = ("tf_executor.graph { tf_executor.island wraps", "}")
    pruned = run(op, types, attrs, "func.func(tf-executor-graph-pruning)", graph)
    if pruned.startswith("module") and f'"tf.{op.name}"' in pruned:
        return 'read, write, write "must run"'
    simplified = run(op, types, attrs, "canonicalize") if op.results else ""
    if not simplified.startswith("module") or f'"tf.{op.name}"' in simplified:
        return "read, write"
    handles = [part.name for part in op.results if "resource" in part.summary or "handle" in part.name]
    return ", ".join(f"allocate({name})" for name in handles) or "read"
