//! Convolutions: a named op where the layout has one, and otherwise a `linalg.generic`.

use irlab_dialects_memory::linalg;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::reassociation::{Group, groups_of_lengths};
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_stablehlo::stablehlo::dimension_numbers;
use irlab_ir::*;
use irlab_passes::ensure;

use super::Axes;
use super::products::{factors, multiply_and_add};
use crate::build::{Builder, Nest, Subscripts, numbers, one};

/// Where one tensor has its dimensions. For the kernel, the input features take the place of the batch.
struct Layout {
    batch: usize,
    feature: usize,
    spatial: Axes,
}

struct Convolution {
    input: Value,
    kernel: Value,
    /// Of the input, the kernel and the output.
    layouts: [Layout; 3],
    strides: Ints,
    dilations: Ints,
    feature_groups: i64,
    batch_groups: i64,
}

pub fn lower(b: &mut Builder) -> Option<Values> {
    if b.result_shape().contains(&0) && b.has_static_shape(b.result_type()) {
        return one(b.empty(b.result_type(), &[]));
    }
    let numbers: [Axes; 9] = dimension_numbers(b, b.op, "dimension_numbers", hlo::CONV_ATTR);
    let layouts = [0, 3, 6].map(|at| Layout {
        batch: numbers[at][0],
        feature: numbers[at + 1][0],
        spatial: numbers[at + 2].clone(),
    });
    let ([input, kernel], count) = (factors(b)?, layouts[0].spatial.len());
    let convolution = Convolution {
        input,
        kernel,
        layouts,
        strides: b.factors("window_strides", count),
        dilations: b.factors("rhs_dilation", count),
        feature_groups: b.attr_int(b.op, "feature_group_count")?,
        batch_groups: b.attr_int(b.op, "batch_group_count")?,
    };
    let has_named_op = convolution.is_channels_last() && convolution.batch_groups == 1 && count <= 3;
    if has_named_op && convolution.feature_groups == 1 {
        return one(convolution.plain(b)?);
    }
    ensure([b.type_of(input), b.type_of(kernel), b.result_type()].iter().all(|&ty| b.has_static_shape(ty)))?;
    let is_depthwise = has_named_op && count > 0 && b.shape_of(input)[count + 1] == convolution.feature_groups;
    one(if is_depthwise { convolution.depthwise(b)? } else { convolution.general(b)? })
}

/// The groups that merge dimension `dim` of `rank` with one more.
fn pair_at(rank: usize, dim: usize) -> Vec<Group> {
    groups_of_lengths((0..rank).map(|each| 1 + usize::from(each == dim)))
}

/// The shape with a dimension for the groups before `dim`.
fn split_shape(shape: &[i64], dim: usize, groups: i64) -> Ints {
    [&shape[..dim], &[groups, shape[dim] / groups], &shape[dim + 1..]].concat().into()
}

impl Convolution {
    /// Whether the layouts are `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`, in any number of dimensions.
    fn is_channels_last(&self) -> bool {
        let ([input, kernel, output], count) = (&self.layouts, self.strides.len());
        let is_image = |layout: &Layout| layout.batch == 0 && layout.spatial.iter().copied().eq(1..=count);
        is_image(input) && is_image(output) && kernel.batch == count && kernel.spatial.iter().copied().eq(0..count)
    }

    fn padded_input(&self, b: &mut Builder) -> Option<Value> {
        let (padding, gaps) = b.window_padding(self.input, &self.layouts[0].spatial, "lhs_dilation");
        if padding.is_none() && gaps.iter().all(|&gap| gap == 0) {
            return Some(self.input);
        }
        // The real pass goes by way of a `stablehlo.pad`, and leaves its operand behind.
        let ty = b.tensor_type(&[], b.element_of(self.input));
        let zero = b.constant(b.dense_attr(ty, vec![0; b.packed_size(b.element_type(ty))?]), ty);
        let zero = b.only_element(zero);
        b.spread(self.input, &padding, &gaps, zero)
    }

    fn reversed_kernel(&self, b: &mut Builder) -> Option<Value> {
        let flags = b.ints("window_reversal");
        let dims: Axes = self.layouts[1].spatial.iter().zip(flags).filter(|it| it.1 != 0).map(|it| *it.0).collect();
        if dims.is_empty() { Some(self.kernel) } else { b.reversed(self.kernel, &dims) }
    }

    fn plain(&self, b: &mut Builder) -> Option<Value> {
        let count = self.strides.len();
        ensure(!b.result_shape()[1..=count].contains(&DYNAMIC))?;
        let kernel = self.reversed_kernel(b)?;
        let output = b.empty_with(b.result_type(), &|b, dim| b.dim(if dim == 0 { self.input } else { kernel }, dim));
        let (zeros, input) = (b.fill_with_zeros(output)?, self.padded_input(b)?);
        let names = [linalg::CONV_1D_NWC_WCF_OP, linalg::CONV_2D_NHWC_HWCF_OP, linalg::CONV_3D_NDHWC_DHWCF_OP];
        let new = match count {
            0 => b.start(linalg::MATMUL_OP),
            _ => b.start_windowed(names[count - 1], &self.strides, &self.dilations, false),
        };
        let result = b.named(new, &[input, kernel], zeros)?;
        Some(b.inherit_attrs(result))
    }

    /// Each input channel has kernels of its own.
    fn depthwise(&self, b: &mut Builder) -> Option<Value> {
        const NAMES: [[&str; 2]; 3] = [
            [linalg::DEPTHWISE_CONV_1D_NWC_WC_OP, linalg::DEPTHWISE_CONV_1D_NWC_WCM_OP],
            [linalg::DEPTHWISE_CONV_2D_NHWC_HWC_OP, linalg::DEPTHWISE_CONV_2D_NHWC_HWCM_OP],
            [linalg::DEPTHWISE_CONV_3D_NDHWC_DHWC_OP, linalg::DEPTHWISE_CONV_3D_NDHWC_DHWCM_OP],
        ];
        let (count, shape) = (self.strides.len(), b.result_shape());
        let multiplier = shape[count + 1] / self.feature_groups;
        let (input, kernel) = (self.padded_input(b)?, self.reversed_kernel(b)?);
        let new = b.start_windowed(NAMES[count - 1][usize::from(multiplier > 1)], &self.strides, &self.dilations, true);
        if multiplier == 1 {
            let output = b.empty(b.result_type(), &[]);
            let (zeros, kernel) = (b.fill_with_zeros(output)?, b.collapse(kernel, &pair_at(count + 1, count)));
            let result = b.named(new, &[input, kernel], zeros)?;
            return Some(b.inherit_attrs(result));
        }
        let kernel = b.reshaped(kernel, &[&b.shape_of(kernel)[..count], &[self.feature_groups, multiplier]].concat());
        let output =
            b.empty_of_sizes(&numbers(&split_shape(shape, count + 1, self.feature_groups)), b.result_element());
        let zeros = b.fill_with_zeros(output)?;
        let result = b.named(new, &[input, kernel], zeros)?;
        b.inherit_attrs(result);
        Some(b.collapse(result, &pair_at(count + 2, count + 1)))
    }

    /// The loops are the group if there are several, the input feature, the output feature, a position and a tap for
    /// each spatial dimension, and the batch.
    fn general(&self, b: &mut Builder) -> Option<Value> {
        let (mut input, mut kernel) = (self.padded_input(b)?, self.reversed_kernel(b)?);
        let [of_input, of_kernel, of_output] = &self.layouts;
        let (count, groups) = (self.strides.len(), self.feature_groups.max(self.batch_groups));
        let (rank, summed) = (count + 2, usize::from(groups > 1));
        let (feature, batch) = (summed + 1, summed + 2 + 2 * count);
        let position = |nth: usize| feature + 1 + 2 * nth;
        let arrange = |layout: &Layout, outer: [usize; 2], spatial: &dyn Fn(usize) -> AffineExpr| {
            let mut subscripts: Subscripts = smallvec![b.affine_dim(outer[0] as u32); rank];
            subscripts[layout.feature] = b.affine_dim(outer[1] as u32);
            for (nth, &dim) in layout.spatial.iter().enumerate() {
                subscripts[dim] = spatial(nth);
            }
            subscripts
        };
        let mut in_input = arrange(of_input, [batch, summed], &|nth| {
            b.window_subscript([position(nth), position(nth) + 1], self.strides[nth], self.dilations[nth])
        });
        let mut in_kernel = arrange(of_kernel, [summed, feature], &|nth| b.affine_dim(position(nth) as u32 + 1));
        let mut in_output = arrange(of_output, [batch, feature], &|nth| b.affine_dim(position(nth) as u32));
        let mut shape = Ints::from(b.result_shape());
        if groups > 1 {
            let grouped = if self.feature_groups > 1 { of_input.feature } else { of_input.batch };
            let parts = [(&mut input, &mut in_input, grouped), (&mut kernel, &mut in_kernel, of_kernel.feature)];
            for (tensor, subscripts, dim) in parts {
                *tensor = b.reshaped(*tensor, &split_shape(b.shape_of(*tensor), dim, groups));
                subscripts.insert(dim, b.affine_dim(0));
            }
            shape = split_shape(&shape, of_output.feature, groups);
            in_output.insert(of_output.feature, b.affine_dim(0));
        }
        let output = b.empty_of_sizes(&numbers(&shape), b.result_element());
        let zeros = b.fill_with_zeros(output)?;
        let reduces = (0..=batch).map(|each| each == summed || (0..count).any(|nth| each == position(nth) + 1));
        let nest = Nest::new(reduces).input(input, in_input).input(kernel, in_kernel).outputs(&[zeros], in_output);
        let result = b.generic(nest, &multiply_and_add)?[0];
        b.inherit_attrs(result);
        Some(if groups > 1 { b.reshaped(result, b.result_shape()) } else { result })
    }
}
