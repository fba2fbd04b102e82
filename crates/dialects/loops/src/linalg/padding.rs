//! Moves reshapes past a `tensor.pad` and past each other, so that they come to the ops that they can be fused with.

use irlab_dialects_memory::shared::build::{replace_and_cast, replace_by_new};
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::reassociation::{Group, collapsed_shape, groups, groups_of_lengths};
use irlab_dialects_memory::shared::reshape_rewrites::{new_reshape, output_shape};
use irlab_dialects_memory::shared::{Ints, result_type, shape_of, with_shape};
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::*;

use crate::making::{Maker, ZERO};
use crate::tiling::pad::{Padding, borders};

pub static OF_COLLAPSE: Pattern = Pattern::new(
    "FoldPadWithProducerReshapeOpByExpansion",
    "only dimensions that the collapse leaves alone are padded, so the padding can come first",
    |rw, pad| {
        let collapse = rw.defined_by(rw.operand(pad, 0), tensor::COLLAPSE_SHAPE_OP)?;
        ensure(rw.has_one_use(rw.operand(pad, 0)))?;
        let (groups, source) = (groups(rw, collapse), rw.operand(collapse, 0));
        let padding = expanded_padding(rw, pad, &groups)?;
        let mut shape = Ints::from(shape_of(rw, source));
        for (group, &size) in groups.iter().zip(shape_of(rw, rw.result(pad))).filter(|(group, _)| group.len() == 1) {
            shape[group.start] = size;
        }
        let ty = with_shape(rw, result_type(rw, pad), &shape);
        let padded = padding.create(&mut Maker::before(rw, pad), source, Some(ty));
        let collapsed = with_shape(rw, ty, &collapsed_shape(&shape, &groups));
        replace_and_cast(rw, pad, new_reshape(rw, rw.loc(pad), rw.result(padded), &groups, None, collapsed))
    },
);

pub static OF_EXPANSION: Pattern = Pattern::new(
    "FoldReshapeWithProducerPadOpByExpansion",
    "only dimensions that the expansion leaves alone are padded, so the expansion can come first",
    |rw, expansion| {
        let pad = rw.defined_by(rw.operand(expansion, 0), tensor::PAD_OP)?;
        ensure(rw.has_one_use(rw.result(pad)))?;
        let (groups, source, mut sizes) = (groups(rw, expansion), rw.operand(pad, 0), output_shape(rw, expansion));
        let (padding, ty) = (expanded_padding(rw, pad, &groups)?, result_type(rw, expansion));
        let is_static = |dim: usize| shape_of(rw, source)[dim] == shape_of(rw, rw.result(pad))[dim];
        ensure((0..groups.len()).all(|dim| groups[dim].len() == 1 || is_static(dim)))?;
        let mut maker = Maker::before(rw, expansion);
        for (dim, group) in groups.iter().enumerate().filter(|(_, group)| group.len() == 1) {
            sizes[group.start] = maker.size(source, dim);
        }
        let inner = with_shape(&maker, ty, &mixed::split(&sizes).0);
        let expanded = maker.rw.create_value(new_reshape(&maker, maker.loc, source, &groups, Some(&sizes), inner));
        let padded = padding.create(&mut maker, expanded, Some(ty));
        rw.replace(expansion, &[rw.result(padded)]);
        Some(())
    },
);

pub static PAST_COLLAPSE: Pattern = Pattern::new(
    "BubbleUpExpandThroughParallelCollapse",
    "the two reshapes change different dimensions, so the expansion can come first",
    |rw, expansion| {
        let collapse = rw.defined_by(rw.operand(expansion, 0), tensor::COLLAPSE_SHAPE_OP)?;
        let (merged, split, source) = (groups(rw, collapse), groups(rw, expansion), rw.operand(collapse, 0));
        ensure(
            !merged.is_empty() && merged.iter().zip(&split).all(|(left, right)| left.len() == 1 || right.len() == 1),
        )?;
        let (wanted, ty) = (output_shape(rw, expansion), result_type(rw, expansion));
        let own = Maker::before(rw, expansion).sizes(source);
        let (mut sizes, mut first, mut second) = (List::new(), Vec::new(), Vec::new());
        for (merged, split) in merged.into_iter().zip(split) {
            if merged.len() > 1 {
                first.extend(merged.clone().map(|_| 1));
                second.push(merged.len());
                sizes.extend_from_slice(&own[merged]);
            } else {
                first.push(split.len());
                second.extend(split.clone().map(|_| 1));
                sizes.extend_from_slice(&wanted[split]);
            }
        }
        let (loc, fine) = (rw.loc(expansion), with_shape(rw, ty, &mixed::split(&sizes).0));
        let expanded = rw.create_value(new_reshape(rw, loc, source, &groups_of_lengths(first), Some(&sizes), fine));
        replace_by_new(rw, expansion, new_reshape(rw, loc, expanded, &groups_of_lengths(second), None, ty))
    },
);

/// The same padding for the finer dimensions, if no padded dimension is split.
fn expanded_padding(ir: &Ir, pad: Op, groups: &[Group]) -> Option<Padding> {
    ensure(!groups.is_empty())?;
    let widen = |border: List| -> Option<List> {
        let pairs = || groups.iter().zip(&border);
        ensure(pairs().all(|(group, &width)| group.len() == 1 || width == ZERO))?;
        Some(pairs().flat_map(|(group, &width): (_, &Mixed)| group.clone().map(move |_| width)).collect())
    };
    let [low, high] = borders(ir, pad).map(widen);
    Padding::like(ir, pad, [low?, high?])
}
