"""Prints the ops of TensorFlow's registry that its dialect lacks. `src/tf/registry/definition.rs` has the format."""

import re
from pathlib import Path

import tensorflow as tf
from declarations import read_ops
from tensorflow.core.framework.op_def_pb2 import OpDef
from tensorflow.python.framework import op_def_registry


def dtype(number: int) -> str:
    return str(tf.as_dtype(number).name)


def argument(arg: OpDef.ArgDef) -> str:
    if arg.type_list_attr:
        return f"{arg.name}:*{arg.type_list_attr}"
    count = f"{arg.number_attr}*" if arg.number_attr else ""
    return f"{arg.name}:{count}{arg.type_attr or dtype(arg.type)}"


def attribute(attr: OpDef.AttrDef) -> str:
    allowed = [dtype(each) for each in attr.allowed_values.list.type]
    allowed += [each.decode() for each in attr.allowed_values.list.s]
    assert not any(re.search("[ ,:|]", each) for each in allowed), attr
    optional = "?" if attr.HasField("default_value") else ""
    minimum = attr.minimum if attr.has_minimum else ""
    return f"{attr.name}{optional}:{attr.type}:{minimum}:{','.join(allowed)}".rstrip(":")


def result_shape(op: OpDef, first: list[int], flag: bool) -> tf.TensorShape | None:
    """What the op's shape function gives, if only the first operand's shape is known."""
    types = {attr.name: [*attr.allowed_values.list.type, tf.float32.as_datatype_enum][0] for attr in op.attr}
    given: dict[str, object] = {}
    for attr in op.attr:
        if attr.type == "bool":
            given[attr.name] = flag
        elif not attr.HasField("default_value") and all(attr.name != arg.type_attr for arg in op.input_arg):
            text = [*attr.allowed_values.list.s, b"a"][0]
            given[attr.name] = {"type": tf.as_dtype(types[attr.name]), "float": 1.0, "string": text}[attr.type]
    with tf.Graph().as_default():
        for index, arg in enumerate(op.input_arg):
            given[arg.name] = tf.compat.v1.placeholder(arg.type or types[arg.type_attr], None if index else first)
        try:
            return getattr(tf.raw_ops, op.name)(**given).shape
        except (TypeError, ValueError, NotImplementedError):
            return None


def keeps_first_shape(op: OpDef) -> bool:
    """An op is tried only if it has no list, and no attribute or later operand that could hold a size."""
    arguments = [*op.input_arg, *op.output_arg]
    if not op.input_arg or len(op.output_arg) != 1 or any(arg.number_attr or arg.is_ref for arg in arguments):
        return False
    if any(attr.type not in ("type", "bool", "float", "string") for attr in op.attr):
        return False
    if any(arg.type and tf.as_dtype(arg.type).is_integer for arg in op.input_arg[1:]):
        return False
    shapes = [[2, 3, 5, 7], [11, 13, 17]]
    return all(result_shape(op, shape, flag) == shape for shape in shapes for flag in (False, True))


def main() -> None:
    in_dialect = {op.name for op in read_ops(Path(tf.__file__).parent)}
    print(f"// Generated from TensorFlow {tf.__version__} by `cargo xtask tensorflow-ops`. Do not edit.")
    for name in sorted(set(dir(tf.raw_ops)) - in_dialect):
        if op := op_def_registry.get(name):
            lists = [map(argument, op.input_arg), map(argument, op.output_arg), map(attribute, op.attr)]
            print("|".join([name, *map(" ".join, lists), "same" if keeps_first_shape(op) else ""]))


main()
