//! Convolutions and matrix products.

use irlab_dialects_core::arith;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::reassociation::groups_of_lengths;
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::ensure;

use super::HWCF;
use crate::build::{Builder, Padding, Subscripts, numbers, one};

impl Builder<'_, '_, '_, '_> {
    /// The first operand, with the op's padding. `filler` makes its value, if there is any.
    pub(super) fn padded_images(&mut self, filler: &dyn Fn(&mut Builder) -> Value) -> Option<Value> {
        let (input, rank) = (self.inputs[0], self.shape_of(self.inputs[0]).len());
        let padding = Padding::of_pairs(rank, 1..rank - 1, &self.ints("pad"));
        if padding.is_none() {
            return Some(input);
        }
        let filler = filler(self);
        self.pad(input, &padding, filler)
    }

    /// How many places a window has along a spatial axis of this size.
    pub(super) fn window_count(&mut self, axis: usize, mut size: Value, taps: Value, dilation: i64) -> Value {
        let one = self.index(1);
        for side in 0..2 {
            size = self.binary_with(arith::ADDI_OP, size, self.ints("pad")[2 * axis + side]);
        }
        let (gaps, dilation) = (self.sub(taps, one), self.index(dilation));
        let spread = self.mul(dilation, gaps);
        let reach = self.add(spread, one);
        let room = self.sub(size, reach);
        let steps = self.binary_with(arith::DIVUI_OP, room, self.ints("stride")[axis]);
        self.add(steps, one)
    }
}

/// The zero points of the two factors, which start at this operand. Linalg's ops take signed factors.
fn zero_points(b: &Builder, first: usize) -> Option<[i64; 2]> {
    ensure(!b.is_unsigned(b.old_element(0)) && !b.is_unsigned(b.old_element(1)))?;
    Some([b.zero_point(first, false)?, b.zero_point(first + 1, false)?])
}

/// The inputs of the named op, and which of its two names fits them.
fn with_zero_points(
    b: &mut Builder,
    factors: [Value; 2],
    zeros: [i64; 2],
    names: [&'static str; 2],
) -> (&'static str, Values) {
    if zeros == [0, 0] {
        return (names[0], factors[..].into());
    }
    (names[1], factors.into_iter().chain(zeros.map(|zero| b.int(Type::I32, zero))).collect())
}

pub fn matmul(b: &mut Builder) -> Option<Values> {
    let (factors, zeros) = ([b.inputs[0], b.inputs[1]], zero_points(b, 2)?);
    let sizes = b.dynamic_sizes(b.result_shape(), &|b, dim| b.dim(factors[dim / 2], dim));
    // Nothing has checked that the sizes fit.
    let ([left, right], result) = (factors.map(|factor| b.shape_of(factor)), b.result_shape());
    let pairs = [
        (left[0], right[0]),
        (left[0], result[0]),
        (right[0], result[0]),
        (left[1], result[1]),
        (left[2], right[1]),
        (right[2], result[2]),
    ];
    ensure(pairs.iter().all(|&(one, other)| compatible_dims(one, other)))?;
    let (zero, empty) = (b.number(b.result_element(), 0.0), b.empty(b.result_type(), &sizes));
    let output = b.fill(empty, zero)?;
    let (name, inputs) =
        with_zero_points(b, factors, zeros, [linalg::BATCH_MATMUL_OP, linalg::QUANTIZED_BATCH_MATMUL_OP]);
    one(b.named(b.start(name), &inputs, output)?)
}

/// What the convolutions have in common.
struct Convolution {
    padded: Value,
    zeros: [i64; 2],
    /// The result's shape, with the channels that the kernel gives it, and its dynamic sizes.
    shape: Ints,
    sizes: Values,
    sum_type: Type,
}

impl Convolution {
    /// The kernel's spatial dimensions start at `first_tap`.
    fn start(b: &mut Builder, first_tap: usize, channels: i64) -> Option<Self> {
        let (input, kernel, zeros) = (b.inputs[0], b.inputs[1], zero_points(b, 3)?);
        ensure(b.has_static_shape(b.type_of(kernel)) && b.has_static_shape(b.type_of(b.inputs[2])))?;
        let (mut shape, mut sizes) = (Ints::from(b.result_shape()), Values::new());
        *shape.last_mut()? = channels;
        for (axis, dilation) in
            b.ints("dilation").into_iter().enumerate().filter(|(axis, _)| shape[axis + 1] == DYNAMIC)
        {
            let (size, taps) = (b.dim(input, axis + 1), b.dim(kernel, first_tap + axis));
            sizes.push(b.window_count(axis, size, taps, dilation));
        }
        if shape[0] == DYNAMIC {
            sizes.insert(0, b.dim(input, 0));
        }
        let padded = b.padded_images(&|b| b.number(b.element_of(input), zeros[0] as f64))?;
        Some(Self { padded, zeros, shape, sizes, sum_type: b.as_type(b.attr(b.op, "acc_type")?)? })
    }

    fn empty(&self, b: &mut Builder, element: Type) -> Value {
        b.empty(b.tensor_type(&self.shape, element), &self.sizes)
    }

    /// One bias may stand for all channels.
    fn bias(&self, b: &Builder) -> (Value, Subscripts) {
        let bias = b.inputs[2];
        (
            bias,
            if b.shape_of(bias) == [1] { smallvec![b.affine_constant(0)] } else { b.counters([self.shape.len() - 1]) },
        )
    }

    /// Adds the products to the output, and gives them the result's element type.
    fn convolve(&self, b: &mut Builder, names: [&'static str; 2], kernel: Value, output: Value) -> Option<Value> {
        let (name, inputs) = with_zero_points(b, [self.padded, kernel], self.zeros, names);
        let sums = b.named(b.start_windowed(name, &b.ints("stride"), &b.ints("dilation"), false), &inputs, output)?;
        let ty = b.with_element_type(b.type_of(sums), b.result_element());
        Some(if ty == b.type_of(sums) { sums } else { b.build(tosa::CAST_OP, &[sums], ty) })
    }
}

pub fn plain(b: &mut Builder) -> Option<Values> {
    let (mut kernel, is_flat) = (b.inputs[1], b.name() == tosa::CONV2D_OP);
    let (shape, has_features_last) = (b.shape_of(kernel), !is_flat || b.options.bool(HWCF));
    let convolution = Convolution::start(b, 1, shape[0])?;
    if has_features_last {
        let order: Ints = (1..shape.len() as i64).chain([0]).collect();
        let output = b.empty_of_sizes(&numbers(&[&shape[1..], &shape[..1]].concat()), b.element_of(kernel));
        kernel = b.copying(linalg::TRANSPOSE_OP, ("permutation", &order), kernel, output)?;
    }
    let names = match (is_flat, has_features_last) {
        (true, false) => [linalg::CONV_2D_NHWC_FHWC_OP, linalg::CONV_2D_NHWC_FHWC_Q_OP],
        (true, true) => [linalg::CONV_2D_NHWC_HWCF_OP, linalg::CONV_2D_NHWC_HWCF_Q_OP],
        (false, _) => [linalg::CONV_3D_NDHWC_DHWCF_OP, linalg::CONV_3D_NDHWC_DHWCF_Q_OP],
    };
    let (empty, sum_type) = (convolution.empty(b, convolution.sum_type), convolution.sum_type);
    let biases = b.tabulate(&[convolution.bias(b)], empty, &|b, x| one(b.convert(x[0], sum_type, [false; 2])))?;
    one(convolution.convolve(b, names, kernel, biases)?)
}

pub fn depthwise(b: &mut Builder) -> Option<Values> {
    let (kernel, element) = (b.inputs[1], b.result_element());
    let channels = &b.shape_of(kernel)[2..];
    let convolution = Convolution::start(b, 0, channels[0].checked_mul(channels[1])?)?;
    let split_type = b.tensor_type(&[&convolution.shape[..3], channels].concat(), convolution.sum_type);
    let empty = b.empty(split_type, &convolution.sizes);
    let (zeros, output) = (b.fill_with_zeros(empty)?, convolution.empty(b, element));
    let names = [linalg::DEPTHWISE_CONV_2D_NHWC_HWCM_OP, linalg::DEPTHWISE_CONV_2D_NHWC_HWCM_Q_OP];
    let sums = convolution.convolve(b, names, kernel, zeros)?;
    let merged = b.collapse(sums, &groups_of_lengths([1, 1, 1, 2]));
    one(b.tabulate(&[convolution.bias(b), (merged, b.counters(0..4))], output, &|b, x| {
        let bias = b.convert(x[0], element, [false; 2]);
        one(b.add(bias, x[1]))
    })?)
}
