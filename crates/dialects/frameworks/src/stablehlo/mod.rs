//! `stablehlo-legalize-to-linalg`. It leaves alone each op that it has no pattern for.

mod arithmetic;
mod bits;
mod broadcasts;
mod convolution;
mod elementwise;
mod gather;
mod products;
mod reductions;
mod reshapes;
mod slices;
mod windows;

use irlab_conversion::Legality;
use irlab_dialects_core::arith;
use irlab_dialects_memory::tensor;
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_stablehlo::stablehlo::{Axes, other_axes};
use irlab_ir::*;
use irlab_passes::{Anchor, OptionKind, Options, Pass, PassOption, Runner};

use crate::build::{Builder, Lowering, Plan, Signless, lower, one};

const PRIMITIVE_OPS: &str = "enable-primitive-ops";

pub static PASS: Pass = Pass {
    name: "stablehlo-legalize-to-linalg",
    class: "StablehloLegalizeToLinalgPass",
    description: "Lowers StableHLO to linalg",
    anchor: Anchor::Any,
    options: &[PassOption::new(PRIMITIVE_OPS, OptionKind::Bool, "false", "Prefers linalg.map and its like")],
    run,
};

fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    let plan = Plan {
        pass: &PASS,
        lowerings: LOWERINGS,
        types: &Signless,
        target: |_, _, has_lowering, _| if has_lowering { Legality::Unwanted } else { Legality::Legal },
        simplify: |_, _| false,
        advice: |_, _| String::new(),
    };
    plan.run(runner, root, options)
}

static LOWERINGS: &[Lowering] = &[
    lower(&[hlo::CONSTANT_OP], constant, "a constant is the same in arith, with signless integers"),
    lower(arithmetic::OPS, elementwise::lower, "a loop nest applies the scalar op to each element"),
    lower(&[hlo::BITCAST_CONVERT_OP], bits::bitcast, "a loop nest reads each element's bits as the other type"),
    lower(&[hlo::MAP_OP], elementwise::map, "the region becomes the body of a loop nest"),
    lower(&[hlo::RNG_OP], bits::uniform, "each element is a hash of its index, scaled to the range"),
    lower(&[hlo::IOTA_OP, hlo::DYNAMIC_IOTA_OP], broadcasts::iota, "each element is the counter of one loop"),
    lower(&[hlo::BROADCAST_OP], broadcasts::leading, "the input's map leaves out the new, leading loops"),
    lower(
        &[hlo::BROADCAST_IN_DIM_OP, hlo::DYNAMIC_BROADCAST_IN_DIM_OP],
        broadcasts::in_dim,
        "the input's map leaves out the loops along which it is repeated",
    ),
    lower(&[hlo::TRANSPOSE_OP], broadcasts::transpose, "the input's map takes the loops in another order"),
    lower(&[hlo::REVERSE_OP], broadcasts::reverse, "the input's map counts down along the reversed dimensions"),
    lower(&[hlo::RESHAPE_OP], reshapes::reshape, "a reshape merges dimensions, splits them, or does both in turn"),
    lower(&[hlo::CONCATENATE_OP], reshapes::concatenate, "each element comes from the part that its index lies in"),
    lower(&[hlo::PAD_OP], slices::pad, "the input is placed in a larger tensor of the padding value"),
    lower(&[hlo::SLICE_OP], slices::slice, "the limits of a slice become sizes"),
    lower(&[hlo::DYNAMIC_SLICE_OP], slices::dynamic, "the start is moved until the slice fits, and the slice is read"),
    lower(
        &[hlo::DYNAMIC_UPDATE_SLICE_OP],
        slices::update,
        "the start is moved until the update fits, and it is written",
    ),
    lower(&[hlo::REAL_DYNAMIC_SLICE_OP], slices::real_dynamic, "the sizes are computed from the limits and strides"),
    lower(&[hlo::SET_DIMENSION_SIZE_OP], slices::set_size, "setting a size takes a slice from the start"),
    lower(&[hlo::GATHER_OP], gather::gather, "each element works out its place in the operand, and reads it"),
    lower(&[hlo::TORCH_INDEX_SELECT_OP], gather::index_select, "each element looks up its index along one dimension"),
    lower(&[hlo::DOT_OP, hlo::DOT_GENERAL_OP], products::dot, "products are added up in a tensor of zeros"),
    lower(&[hlo::EINSUM_OP], products::einsum, "each letter becomes a loop, which sums if the result lacks it"),
    lower(
        &[hlo::CONVOLUTION_OP],
        convolution::lower,
        "the input is padded, and the products under each window are summed",
    ),
    lower(
        &[hlo::REDUCE_OP],
        reductions::reduce,
        "the result starts as the initial value, and reduction loops update it",
    ),
    lower(&[hlo::REDUCE_WINDOW_OP], windows::reduce, "the input is padded, and reduction loops go over each window"),
    lower(
        &[hlo::SELECT_AND_SCATTER_OP],
        windows::select_and_scatter,
        "one loop nest finds the selected place in each window, and another writes to it",
    ),
];

fn constant(b: &mut Builder) -> Option<Values> {
    let (ty, mut value) = (b.result_type(), b.attr(b.op, "value")?);
    if b.attr_type(value) != Some(ty) {
        value = b.dense_attr(ty, b.as_dense(value)?.data.to_vec());
    }
    one(b.constant(value, ty))
}

impl Builder<'_, '_, '_, '_> {
    fn prefers_primitive_ops(&self) -> bool {
        self.options.bool(PRIMITIVE_OPS)
    }

    fn dims(&self, attr: &str) -> Axes {
        self.ints(attr).iter().map(|&dim| dim as usize).collect()
    }

    /// A list of strides or dilations, which are 1 if it is missing.
    fn factors(&self, attr: &str, count: usize) -> SmallVec<[i64; 4]> {
        let mut factors = self.ints(attr);
        factors.resize(count, 1);
        factors
    }

    /// The result's storage. If its shape is dynamic, `sizes` gives a tensor of all its sizes.
    fn empty_result(&mut self, sizes: &dyn Fn(&mut Builder) -> Value) -> Value {
        let ty = self.result_type();
        if self.has_static_shape(ty) {
            return self.empty(ty, &[]);
        }
        let sizes = sizes(self);
        self.empty_with(ty, &|b, dim| {
            let dim = b.index(dim as i64);
            b.extract(sizes, &[dim])
        })
    }

    fn list_sizes(&mut self, sizes: &[Value]) -> Value {
        self.build(tensor::FROM_ELEMENTS_OP, sizes, self.tensor_type(&[sizes.len() as i64], Type::INDEX))
    }

    /// An element of the operand at this position, as an index.
    fn as_index(&mut self, element: Value, operand: usize) -> Value {
        if self.is_unsigned(self.old_element(operand)) {
            return self.build(arith::INDEX_CASTUI_OP, &[element], Type::INDEX);
        }
        self.index_cast(element, Type::INDEX)
    }

    /// Whether `as_index` can turn an element of this operand from a huge number into a negative one.
    fn overflows_index(&self, operand: usize) -> bool {
        self.is_unsigned(self.old_element(operand)) && self.width(self.old_element(operand)) >= 64
    }
}
