"""Prints the definitions of the tf dialect's ops. `cargo xtask tensorflow-ops` runs this."""

import re
import textwrap
from pathlib import Path

import tensorflow
from declarations import Op, Part, read_ops
from probes import complete

SOURCES = Path(__file__).parent.parent / "src"
BASES = {
    "AlwaysSpeculatableImplTrait": "Pure",
    "AttrSizedOperandSegments": "AttrSizedOperandSegments",
    "AttrSizedResultSegments": "AttrSizedResultSegments",
    "ConstantLike": "ConstantLike",
    "IsCommutative": "Commutative",
    "IsIdempotent": "Idempotent",
    "IsInvolution": "Involution",
    "IsTerminator": "Terminator",
    "NoRegionArguments": "NoRegionArguments",
    "OpAsmOpInterface": "NamedResults",
    "OperandsSameAsResultsTypeOrRef": "PassesThrough",
    "ResultsBroadcastableShape": "Broadcasts",
    "ReturnLike": "ReturnLike",
    "SameOperandsAndResultElementType": "SameOperandsAndResultElementType",
    "SameOperandsAndResultElementTypeResolveRef": "SameElements",
    "SameOperandsAndResultShape": "SameOperandsAndResultShape",
    "SameOperandsAndResultTypeResolveRef": "SameType",
}


def named_constraints(keyword: str) -> dict[str, str]:
    """The name of each constraint that is declared by hand, by its summary."""
    files = [SOURCES / "../../../opdef/src/prelude.opdef", SOURCES / "tf_type/tf_type.opdef", SOURCES / "tf/tf.opdef"]
    text = "".join(file.read_text() for file in files)
    found = re.findall(rf'^{keyword} (\w+) = .*"([^"]*)"$', text, re.M)
    return {summary: name for name, summary in found if name != "SymbolNameAttr"}


TYPES, ATTRS = named_constraints("type"), named_constraints("attr")
# Lists of element types that are too long to repeat, by their text.
element_sets: dict[str, str] = {}


def type_constraint(part: Part, op: Op) -> str:
    if elements := re.fullmatch("tensor of (.*) values", part.summary):
        choice = " | ".join(TYPES[element] for element in elements[1].split(" or "))
        if choice.count("|") > 2:
            name = f"Like{op.name.strip('_')}{part.name.title().replace('_', '')}"
            choice = element_sets.setdefault(choice, name)
        return f"tensor<{choice}>"
    return TYPES[part.summary or "any type"]


def attr_constraint(summary: str) -> str:
    if found := re.fullmatch(r"(.*) whose minimum value is (-?\d+)", summary):
        return f"{attr_constraint(found[1])} & value({found[2]}..)"
    if found := re.fullmatch(r"(.*) with at least (\d+) elements", summary):
        return f"{attr_constraint(found[1])} & count({found[2]}..)"
    if found := re.fullmatch("string attribute whose value is (.*)", summary):
        return 'one_of("' + found[1].replace(", or ", '", "') + '")'
    return ATTRS[summary or "any attribute"]


def wrap(line: str) -> str:
    """Breaks at spaces, but not at those marked `~`."""
    lines = textwrap.wrap(line, 120, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace("~", " ") + "\n"


def definition(op: Op) -> str:
    def values(parts: list[Part]) -> str:
        return ", ".join(f"{part.name}: {type_constraint(part, op)}{part.arity}".replace(" ", "~") for part in parts)

    def attr(part: Part) -> str:
        default = f" = `{part.default}`" if part.default else ""
        return f"{part.name}: {attr_constraint(part.summary)}{part.arity}{default}".replace(" ", "~")

    header = f"op {op.name}"
    if op.operands:
        header += f"({values(op.operands)})"
    if op.results:
        header += f" ->~({values(op.results)})"
    bases = [BASES[trait] for trait in op.traits if trait in BASES]
    for parts, side in [(op.operands, "Operand"), (op.results, "Result")]:
        if sum(part.arity == "..." for part in parts) > 1 and f"AttrSized{side}Segments" not in bases:
            bases = [*(base for base in bases if base != "UnevenLists"), "UnevenLists"]
    if bases:
        header += ": " + " +~".join(bases)
    text = wrap(header)
    if op.attrs:
        text += wrap("  attrs " + ", ".join(map(attr, op.attrs)))
    if op.effects:
        text += f"  effects {op.effects}\n"
    return text


def main() -> None:
    ops = read_ops(Path(tensorflow.__file__).parent)
    for op in ops:
        complete(op)
    definitions = [definition(op) for op in ops]
    print(f"// Generated from TensorFlow {tensorflow.__version__} by `cargo xtask tensorflow-ops`. Do not edit.\n")
    print("".join(wrap(f"type {name} = {choice}") for choice, name in element_sets.items()))
    print("\n".join(definitions), end="")


main()
