"""The shape of each registered op, from the C++ declarations that TensorFlow's package ships."""

import re
from dataclasses import dataclass, field
from pathlib import Path

HEADERS = ["tf_all_ops.h.inc", "host_runtime/tfrt_ops.h.inc"]


@dataclass
class Part:
    """An operand, a result or an attribute."""

    name: str
    # As a definition marks it: "", "?" or "...".
    arity: str
    # The constraint, in the verifier's words. Empty if anything goes.
    summary: str = ""
    default: str = ""


@dataclass
class Op:
    name: str
    traits: list[str]
    operands: list[Part]
    results: list[Part]
    attrs: list[Part]
    regions: int
    fills_defaults: bool
    effects: str = field(default="")


def read_ops(package: Path) -> list[Op]:
    folder = package / "include/tensorflow/compiler/mlir/tensorflow/ir"
    text = "".join((folder / header).read_text() for header in HEADERS)
    classes = re.findall(r"^class \w+ : public ::mlir::Op<(.*?)\n(.*?)^};", text, re.S | re.M)
    return sorted((read_op(bases, body) for bases, body in classes), key=lambda op: op.name)


def read_op(bases: str, body: str) -> Op:
    # Accessors are in camel case. The builders' parameters have the real names.
    names = {name.replace("_", "").lower(): name for name in re.findall(r" (\w+)(?=[,)]| =)", builders(body))}

    def values(side: str) -> list[Part]:
        accessors = re.findall(rf"^  (\S+) get(\w+)\(\) {{\n[^\n]*getODS{side}\(\d", body, re.M)
        return [
            Part(names.get(name.replace("_", "").lower(), name.lower()), "..." if "range" in kind else "")
            for kind, name in accessors
        ] or [Part(side.lower(), "...")] * (f"Variadic{side}" in bases)

    attrs = re.findall(r"return ::llvm::(cast|dyn_cast_or_null)<\S+>\(getProperties\(\)\.(\w+)\)", body)
    return Op(
        name=re.findall(r'StringLiteral\("tf\.(\w+)"\)', body)[0],
        traits=re.findall(r"(\w+)(?:::Trait)?(?=,|> {)", bases),
        operands=values("Operands"),
        results=values("Results"),
        attrs=[Part(name, "" if cast == "cast" else "?") for cast, name in attrs],
        regions=len(re.findall(r"Region[ >]&?\s?get\w+\(\) {", body)),
        fills_defaults="populateDefaultProperties" in body,
    )


def builders(body: str) -> str:
    return "\n".join(line for line in body.splitlines() if "static void build" in line)
