//! The passes that take tosa to linalg, tensor, arith and scf.

mod arithmetic;
mod control;
mod convolution;
mod elementwise;
mod fixed_point;
mod fourier;
mod identities;
mod indexing;
mod layout;
mod pooling;
mod reductions;
mod rescale;
mod resize;

use irlab_conversion::{Legality, SameTypes};
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::{Anchor, OptionKind, Options, Pass, PassOption, Runner, constant};

use crate::build::{Builder, Lowering, Plan, Signless, lower, one};

const FUNCTION: Anchor = Anchor::Op("func.func");
const HWCF: &str = "prefer-conv2d-kernel-layout-hwcf";
const WITH_SCALING: &str = "include-apply-rescale";
const IN_32_BITS: &str = "use-32-bit";

pub static TO_LINALG: Pass = Pass {
    name: "tosa-to-linalg",
    class: "TosaToLinalg",
    description: "Lowers tosa to linalg",
    anchor: FUNCTION,
    options: &[
        PassOption::new("disable-tosa-decompositions", OptionKind::Bool, "false", "Has no effect"),
        PassOption::new("aggressive-reduce-constant", OptionKind::Bool, "false", "Has no effect"),
    ],
    run: to_linalg,
};

pub static TO_NAMED: Pass = Pass {
    name: "tosa-to-linalg-named",
    class: "TosaToLinalgNamed",
    description: "Lowers tosa to named linalg ops",
    anchor: FUNCTION,
    options: &[PassOption::new(HWCF, OptionKind::Bool, "false", "Transposes the kernel")],
    run: to_named,
};

pub static TO_ARITH: Pass = Pass {
    name: "tosa-to-arith",
    class: "TosaToArithPass",
    description: "Lowers tosa to arith",
    anchor: Anchor::Any,
    options: &[
        PassOption::new(WITH_SCALING, OptionKind::Bool, "false", "Lowers apply_scale too"),
        PassOption::new(IN_32_BITS, OptionKind::Bool, "false", "Avoids i64"),
    ],
    run: to_arith,
};

pub static TO_TENSOR: Pass = Pass {
    name: "tosa-to-tensor",
    class: "TosaToTensorPass",
    description: "Lowers tosa to tensor",
    anchor: Anchor::Any,
    options: &[],
    run: to_tensor,
};

pub static TO_SCF: Pass = Pass {
    name: "tosa-to-scf",
    class: "TosaToSCFPass",
    description: "Lowers tosa to scf",
    anchor: Anchor::Any,
    options: &[],
    run: to_scf,
};

static OF_LINALG: &[Lowering] = &[
    lower(
        arithmetic::OPS,
        elementwise::lower,
        "a loop nest applies the scalar op to each element, and stretches sizes of 1",
    ),
    lower(&[tosa::IDENTITY_OP], |b| one(b.inputs[0]), "the result is the operand"),
    lower(reductions::OPS, reductions::reduce, "the axis is reduced, and then put back with a size of 1"),
    lower(&[tosa::ARGMAX_OP], reductions::argmax, "a reduction keeps the greatest element so far, and its index"),
    lower(&[tosa::REVERSE_OP], indexing::reverse, "each element is read from the other end of the axis"),
    lower(&[tosa::TILE_OP], indexing::tile, "each dimension gets a loop that repeats it, and a reshape merges the two"),
    lower(&[tosa::GATHER_OP], indexing::gather, "each element looks up its row"),
    lower(&[tosa::TABLE_OP], indexing::table, "each element is an index into the table"),
    lower(&[tosa::RESCALE_OP], rescale::lower, "each element is moved to zero, scaled, moved again and clamped"),
    lower(&[tosa::RESIZE_OP], resize::lower, "each pixel works out its place in the input, and reads the pixels there"),
    lower(&[tosa::FFT2D_OP, tosa::RFFT2D_OP], fourier::lower, "each frequency sums all the inputs, turned by an angle"),
];

static OF_NAMED: &[Lowering] = &[
    lower(
        &[tosa::CONV2D_OP, tosa::CONV3D_OP],
        convolution::plain,
        "the input is padded, and the sums start as the bias",
    ),
    lower(
        &[tosa::DEPTHWISE_CONV2D_OP],
        convolution::depthwise,
        "each channel is convolved alone, and the bias is added",
    ),
    lower(&[tosa::MATMUL_OP], convolution::matmul, "products are added up in a tensor of zeros"),
    lower(&[tosa::MAX_POOL2D_OP], pooling::maximum, "the padding and the result start as the least value"),
    lower(
        &[tosa::AVG_POOL2D_OP],
        pooling::average,
        "each window is summed, and divided by how much of it is not padding",
    ),
    lower(&[tosa::TRANSPOSE_OP], indexing::transpose, "linalg's transpose is handed the place for its result"),
];

static OF_ARITH: &[Lowering] = &[
    lower(
        &[tosa::CONST_OP],
        |b| one(b.constant(b.attr(b.op, "values")?, b.result_type())),
        "a constant is the same in arith",
    ),
    lower(
        &[tosa::APPLY_SCALE_OP],
        fixed_point::lower,
        "half of the last place is added to the product, which is shifted",
    ),
];

static OF_TENSOR: &[Lowering] = &[
    lower(&[tosa::RESHAPE_OP], layout::reshape, "a reshape merges dimensions, and then splits them"),
    lower(&[tosa::SLICE_OP], layout::slice, "a slice has strides of 1"),
    lower(&[tosa::PAD_OP], layout::pad, "the padding value becomes the region of a `tensor.pad`"),
    lower(&[tosa::CONCAT_OP], layout::concat, "each part is written into an empty tensor, after the ones before it"),
];

static OF_SCF: &[Lowering] = &[
    lower(
        &[tosa::COND_IF_OP],
        control::conditional,
        "the condition is read from its tensor, and the regions move over",
    ),
    lower(&[tosa::WHILE_LOOP_OP], control::while_loop, "the first region passes its arguments on with the condition"),
    lower(&[tosa::SCATTER_OP], control::scatter, "two loops write one row at a time"),
];

fn plan(pass: &'static Pass, lowerings: &'static [Lowering]) -> Plan {
    let target = |ir: &Ir, op, has_lowering, options: &Options| match ir.info(op).dialect_name() {
        _ if has_lowering && ir.is(op, tosa::APPLY_SCALE_OP) && !options.bool(WITH_SCALING) => Legality::Legal,
        _ if has_lowering => Legality::Illegal,
        "tosa" => Legality::Unknown,
        _ => Legality::Legal,
    };
    Plan { pass, lowerings, types: &Signless, target, simplify: identities::remove, advice }
}

fn without_folds(_: &Ir, _: Op, has_lowering: bool, _: &Options) -> Legality {
    if has_lowering { Legality::Illegal } else { Legality::Legal }
}

/// MLIR words the failure of a conversion that must be complete more briefly.
fn run_completely(plan: Plan, runner: &mut Runner, root: Op, options: &Options) -> Result {
    plan.run(runner, root, options).map_err(|mut error| {
        error.message = error.message.replace(" that was explicitly marked illegal", "");
        error
    })
}

fn to_linalg(runner: &mut Runner, root: Op, options: &Options) -> Result {
    let target = |ir: &Ir, op, _, _: &Options| {
        let name = ir.op_name(op);
        let stays = matches!(name, tosa::CONST_SHAPE_OP | tosa::YIELD_OP)
            || [OF_ARITH, OF_TENSOR, OF_SCF].iter().any(|table| has(table, name));
        if ir.info(op).dialect_name() == "tosa" && !stays { Legality::Illegal } else { Legality::Legal }
    };
    run_completely(Plan { target, ..plan(&TO_LINALG, OF_LINALG) }, runner, root, options)
}

fn to_named(runner: &mut Runner, root: Op, options: &Options) -> Result {
    run_completely(Plan { target: without_folds, ..plan(&TO_NAMED, OF_NAMED) }, runner, root, options)
}

fn to_arith(runner: &mut Runner, root: Op, options: &Options) -> Result {
    Plan { types: &SameTypes, ..plan(&TO_ARITH, OF_ARITH) }.run(runner, root, options)
}

fn to_tensor(runner: &mut Runner, root: Op, options: &Options) -> Result {
    plan(&TO_TENSOR, OF_TENSOR).run(runner, root, options)
}

fn to_scf(runner: &mut Runner, root: Op, options: &Options) -> Result {
    Plan { types: &SameTypes, target: without_folds, ..plan(&TO_SCF, OF_SCF) }.run(runner, root, options)
}

fn has(table: &[Lowering], name: &str) -> bool {
    table.iter().any(|lowering| lowering.from.contains(&name))
}

fn advice(ir: &Ir, op: Op) -> String {
    let name = ir.op_name(op);
    let is_named = has(OF_NAMED, name);
    if ![OF_LINALG, OF_NAMED, OF_ARITH, OF_TENSOR, OF_SCF].iter().any(|table| has(table, name)) {
        return format!("irlab has no pass that lowers `{name}`.");
    }
    let needs = "ranked tensors of plain numbers, and constants for its shapes and zero points";
    match is_named {
        true => format!("`{name}` is lowered by `tosa-to-linalg-named`, before `tosa-to-linalg`. It needs {needs}."),
        false => format!("To be lowered, `{name}` needs {needs}."),
    }
}

/// The integers of a constant tensor or shape.
fn known_ints(ir: &Ir, value: Value) -> Option<Ints> {
    let dense = ir.as_dense(constant(ir, value)?)?;
    let (element, count) = (ir.element_type(dense.ty), ir.element_count(dense.ty)?);
    (0..count as usize).map(|at| ir.as_ap_int(ir.unpack(element, dense.element(at)))?.to_i64()).collect()
}

impl Builder<'_, '_, '_, '_> {
    fn known_ints(&self, operand: usize) -> Option<Ints> {
        known_ints(self, self.operand(self.op, operand))
    }

    fn axis(&self) -> Option<usize> {
        usize::try_from(self.attr_int(self.op, "axis")?).ok()
    }

    fn ignores_nan(&self) -> bool {
        self.case("nan_mode") == Some("IGNORE") && self.is_float(self.old_element(0))
    }

    /// A constant zero point. That of floats can only be 0.
    fn zero_point(&self, operand: usize, is_unsigned: bool) -> Option<i64> {
        let scalar = self.splat_of(self.operand(self.op, operand))?;
        match self.as_ap_int(scalar) {
            Some(number) if is_unsigned || self.is_unsigned(self.old_element(operand)) => {
                number.to_u64()?.try_into().ok()
            }
            Some(number) => number.to_i64(),
            None => self.as_float(scalar)?.is_zero().then_some(0),
        }
    }

    /// The least or the greatest value of a type. That is an infinity if the type has one.
    fn limit(&mut self, ty: Type, is_greatest: bool, is_unsigned: bool) -> Value {
        let Some(format) = self.as_float_type(ty) else {
            let limit = self.int_range(ty, is_unsigned)[usize::from(is_greatest)].clone();
            return self.wide_int(ty, limit);
        };
        let mut limit = Float::from_f64(format, f64::INFINITY);
        if !limit.is_infinite() {
            limit = Float::from_f64(FloatFormat::F64, f64::MAX).convert(format, Rounding::TowardZero).0;
        }
        self.constant(self.float_attr(limit.with_sign(!is_greatest)), ty)
    }

    fn clamp_int(&mut self, value: Value, [least, greatest]: [Value; 2], is_unsigned: bool) -> Value {
        let raised = self.extreme(true, is_unsigned, least, value);
        self.extreme(false, is_unsigned, greatest, raised)
    }

    /// The nearest integer of a narrower type.
    fn saturate(&mut self, value: Value, to: Type, is_unsigned: bool) -> Value {
        let bounds = self.int_range(to, is_unsigned).map(|bound| self.wide_int(self.type_of(value), bound));
        let clamped = self.clamp_int(value, bounds, false);
        self.resize(clamped, to, false)
    }

    /// A `tosa.apply_scale`, which `tosa-to-arith` can lower.
    fn apply_scale(&mut self, operands: [Value; 3], rounding: &str) -> Option<Value> {
        let modes = self.enum_named("tosa.Tosa_RoundingModeAttr")?;
        let mode = self.enum_attr(modes, self.enum_schema(modes).value_of(rounding)?);
        Some(self.value(self.start(tosa::APPLY_SCALE_OP).operands(&operands).with("rounding_mode", mode), Type::I32))
    }
}
