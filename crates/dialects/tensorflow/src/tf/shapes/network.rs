//! The shape functions of products, convolutions, pooling and the other layers of a network.

use irlab_ir::*;

use super::Sizes;
use super::known::*;
use super::results::merged;
use crate::tf::checks::convolution::window_count;
use crate::tf::operands::Tensors;
use crate::tf_type::{Shape, broadcast_shape};

pub fn matmul(known: &Known) -> Sizes {
    matrix_product(known, known.ranked(0, 2)?, known.ranked(1, 2)?, ["transpose_a", "transpose_b"])
}

pub fn batch_matmul(known: &Known) -> Sizes {
    matrix_product(known, known.shape(0)?, known.shape(1)?, ["adj_x", "adj_y"])
}

pub fn bias_add(known: &Known) -> Sizes {
    let mut sizes = known.shape(0)?;
    let channels = sizes.len().checked_sub(2).map(|_| channel_axis(known, sizes.len()))?;
    sizes[channels] = sizes[channels].max(known.ranked(1, 1)?[0]);
    Some(sizes)
}

pub fn bias_gradient(known: &Known) -> Sizes {
    let channels = known.shape(0).filter(|sizes| sizes.len() > 1).map(|sizes| sizes[channel_axis(known, sizes.len())]);
    Some(smallvec![channels.unwrap_or(DYNAMIC)])
}

pub fn convolution_2d(known: &Known) -> Sizes {
    convolution(known, 4)
}

pub fn convolution_3d(known: &Known) -> Sizes {
    convolution(known, 5)
}

pub fn depthwise_convolution(known: &Known) -> Sizes {
    let filter = known.ranked(1, 4)?;
    let mut sizes = windowed(known, 4, &filter[..2])?;
    sizes[channel_axis(known, 4)] = product(&filter[2..]);
    Some(sizes)
}

pub fn pooling_2d(known: &Known) -> Sizes {
    pooling(known, 4)
}

pub fn pooling_3d(known: &Known) -> Sizes {
    pooling(known, 5)
}

pub fn resized(known: &Known) -> Sizes {
    let (input, size) = (known.ranked(0, 4)?, known.listed_shape(1).or_else(|| unknown_sizes(2))?);
    Some(smallvec![input[0], *size.first()?, *size.get(1)?, input[3]])
}

pub fn space_to_depth(known: &Known) -> Sizes {
    regrouped(known, true)
}

pub fn depth_to_space(known: &Known) -> Sizes {
    regrouped(known, false)
}

pub fn batch_norm(known: &Known) -> Option<Vec<Sizes>> {
    let channels = known.ranked(1, 1);
    Some(vec![known.shape(0), channels.clone(), channels.clone(), channels.clone(), channels])
}

pub fn batch_norm_gradient(known: &Known) -> Option<Vec<Sizes>> {
    Some(vec![known.shape(0), known.ranked(2, 1), known.ranked(2, 1)])
}

pub fn cross_entropy(known: &Known) -> Option<Vec<Sizes>> {
    loss_and_gradient(broadcast_shape(&known.shape(0)?, &known.shape(1)?)?)
}

pub fn sparse_cross_entropy(known: &Known) -> Option<Vec<Sizes>> {
    loss_and_gradient(merged([known.ranked(0, 2), Some(smallvec![known.ranked(1, 1)?[0], DYNAMIC])])?)
}

fn loss_and_gradient(logits: Shape) -> Option<Vec<Sizes>> {
    Some(vec![Some(smallvec![*logits.first()?]), Some(logits)])
}

fn convolution(known: &Known, rank: usize) -> Sizes {
    let filter = known.ranked(1, rank)?;
    let mut sizes = windowed(known, rank, &filter[..rank - 2])?;
    if known.shape(1).is_none() {
        // TensorFlow says no more than this, even where the padding would settle the sizes.
        sizes[1..].fill(DYNAMIC);
    }
    sizes[channel_axis(known, rank)] = filter[rank - 1];
    Some(sizes)
}

fn pooling(known: &Known, rank: usize) -> Sizes {
    let mut window = Some(known.ir.list_attr(known.op, "ksize")).filter(|window| window.len() == rank)?;
    let depth = window.remove(channel_axis(known, rank));
    windowed(known, rank, &window[1..]).filter(|_| depth == 1 && window[0] == 1)
}

/// Blocks of pixels move into the channels, or back.
fn regrouped(known: &Known, is_to_depth: bool) -> Sizes {
    let (mut sizes, block) = (known.ranked(0, 4)?, known.attr("block_size"));
    for axis in 1..4 {
        let is_channels = axis == channel_axis(known, 4);
        let factor = if is_channels { product(&[block, block]) } else { block };
        let grows = is_channels == is_to_depth;
        sizes[axis] = combined(sizes[axis], factor, if grows { i64::checked_mul } else { i64::checked_div });
    }
    Some(sizes)
}

fn channel_axis(known: &Known, rank: usize) -> usize {
    if known.ir.str_or_default(known.op, "data_format").starts_with("NC") { 1 } else { rank - 1 }
}

/// The first operand's shape, after a window of these sizes has moved over its spatial dimensions.
fn windowed(known: &Known, rank: usize, window: &[i64]) -> Sizes {
    let (mut sizes, channels) = (known.ranked(0, rank)?, channel_axis(known, rank));
    for (axis, &window) in (1..rank).filter(|&axis| axis != channels).zip(window) {
        sizes[axis] = window_count(known.ir, known.op, axis, sizes[axis], window)?;
    }
    Some(sizes)
}

fn matrix_product(known: &Known, left: Shape, right: Shape, transposes: [&str; 2]) -> Sizes {
    let ((left_batch, left), (right_batch, right)) = (left.split_last_chunk::<2>()?, right.split_last_chunk::<2>()?);
    let mut sizes = broadcast_shape(left_batch, right_batch)?;
    sizes.extend([left[usize::from(known.flag(transposes[0]))], right[usize::from(!known.flag(transposes[1]))]]);
    Some(sizes)
}

pub fn einsum(known: &Known) -> Sizes {
    let equation = known.ir.str_or_default(known.op, "equation").replace("...", ".").replace(' ', "");
    let (inputs, output) = equation.split_once("->")?;
    let (mut size_of, mut batch) = (HashMap::<u8, i64>::new(), Some(Shape::new()));
    for (operand, labels) in inputs.split(',').enumerate() {
        let Some(mut sizes) = known.shape(operand) else {
            batch = batch.filter(|_| !labels.contains('.'));
            continue;
        };
        if let Some(start) = labels.find('.') {
            let end = start + sizes.len().checked_sub(labels.len() - 1)?;
            let own: Shape = sizes.drain(start..end).collect();
            batch = batch.and_then(|batch| broadcast_shape(&batch, &own));
        }
        for (label, size) in labels.bytes().filter(|&label| label != b'.').zip(sizes) {
            let known_size = size_of.entry(label).or_insert(size);
            *known_size = size.max(*known_size);
        }
    }
    let mut sizes = Shape::new();
    for label in output.bytes() {
        match label {
            b'.' => sizes.extend(batch.clone()?),
            _ => sizes.push(size_of.get(&label).copied().unwrap_or(DYNAMIC)),
        }
    }
    Some(sizes)
}
