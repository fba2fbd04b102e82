//! `pack` and `unpack`, which cut a tensor into tiles and put it together again.

use irlab_ir::*;
use irlab_passes::constant_i64;
use irlab_syntax::forms::index_list;

use crate::linalg;
use crate::shared::{Ints, are_distinct_dims, shape_of};

rule! {
    /// `inner_dims_pos` lists the dimensions that are cut, and `inner_tiles` gives a size for each that is not
    /// zero. `outer_dims_perm`, if it is there, reorders all the dimensions that count the tiles.
    TILING = "linalg.tiling", "Each tiled dimension is named once, and has a tile size",
    bad: "func.func @f(%t: tensor<8xf32>, %p: tensor<2x4xf32>) {\n  %r = linalg.pack %t inner_dims_pos = [1] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<8xf32>, %p: tensor<2x4xf32>) {\n  %r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>\n  return\n}",
}

rule! {
    /// A packed tensor has first the number of tiles along each dimension, rounded up, and then the sizes of one
    /// tile.
    PACKED_SHAPE = "linalg.packed-shape", "A packed shape is the tile counts, then the tile sizes",
    bad: "func.func @f(%t: tensor<8xf32>, %p: tensor<4x2xf32>) {\n  %r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<4x2xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<8xf32>, %p: tensor<2x4xf32>) {\n  %r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>\n  return\n}",
}

rule! {
    /// Where a tile size does not divide its dimension, the last tile has elements that the source lacks.
    /// `padding_value` says what they are, so it has the element type.
    PADDING = "linalg.pack-padding", "Tiles that overhang have a padding value",
    bad: "func.func @f(%t: tensor<7xf32>, %p: tensor<2x4xf32>) {\n  %r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<7xf32>, %p: tensor<2x4xf32>, %z: f32) {\n  %r = linalg.pack %t padding_value(%z : f32) inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>\n  return\n}",
}

/// Each tile size, if it is a number or a constant.
fn known_tiles(ir: &Ir, op: Op) -> Vec<Option<i64>> {
    let mut values = ir.operand_group(op, "inner_tiles").iter();
    let known = |tile| if tile == DYNAMIC { constant_i64(ir, *values.next()?) } else { Some(tile) };
    ir.attr_ints(op, "static_inner_tiles").into_iter().map(known).collect()
}

/// The plain tensor, and the packed one.
fn sides(ir: &Ir, op: Op) -> (Value, Value) {
    let (source, destination) = (ir.operand(op, 0), ir.operand(op, 1));
    if ir.is(op, linalg::PACK_OP) { (source, destination) } else { (destination, source) }
}

pub fn padding(ir: &Ir, op: Op) -> Option<Value> {
    ir.is(op, linalg::PACK_OP).then(|| ir.operand_group(op, "padding_value").first().copied())?
}

/// Without padding, a tile that does not divide its dimension is undefined behaviour.
pub fn cannot_overhang(ir: &Ir, op: Op) -> bool {
    let is_static = |value| !shape_of(ir, value).contains(&DYNAMIC);
    padding(ir, op).is_some() || is_static(sides(ir, op).1) && known_tiles(ir, op).iter().all(Option::is_some)
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let [tiled, order, tiles] =
        ["inner_dims_pos", "outer_dims_perm", "static_inner_tiles"].map(|name| ir.attr_ints(op, name));
    let ((plain, packed), known) = (sides(ir, op), known_tiles(ir, op));
    let (sizes, written) = (shape_of(ir, plain), shape_of(ir, packed));
    let rank = sizes.len();
    require_plain!(!known.contains(&Some(0)), ir, op, TILING, "invalid zero tile factor");
    require_plain!(are_distinct_dims(&tiled, rank), ir, op, TILING, "invalid inner_dims_pos vector");
    require_plain!(are_distinct_dims(&order, rank), ir, op, TILING, "invalid outer_dims_perm vector");
    require_plain!(
        order.is_empty() || order.len() == rank,
        ir,
        op,
        TILING,
        "outer_dims_perm must be a permutation or empty"
    );
    require_plain!(
        tiles.len() <= rank,
        ir,
        op,
        TILING,
        "tiling factors must be less than or equal to the input rank for pack or output rank for unpack"
    );
    require_plain!(
        tiles.len() == tiled.len(),
        ir,
        op,
        TILING,
        "tiling factors must equal the number of dimensions to tile"
    );
    require_plain!(
        written.len() == rank + tiles.len(),
        ir,
        op,
        PACKED_SHAPE,
        "packed rank != (unpacked rank + num tiling factors), got {} != {}",
        written.len(),
        rank + tiles.len()
    );
    require_plain!(
        written[rank..] == *tiles,
        ir,
        op,
        PACKED_SHAPE,
        "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
    );
    index_list::verify(ir, op, &TILING, "tile", tiles.len(), &tiles, ir.operand_group(op, "inner_tiles"))?;
    let mut counts = Ints::from(sizes);
    for (&dim, &tile) in tiled.iter().zip(&tiles) {
        let count = &mut counts[dim as usize];
        *count = AffineOp::CeilDiv
            .evaluate(*count, tile)
            .filter(|_| *count != DYNAMIC && tile != DYNAMIC)
            .unwrap_or(DYNAMIC);
    }
    let source_dim = |dim: usize| order.get(dim).map_or(dim, |&from| from as usize);
    let shape: Ints = (0..rank).map(|dim| counts[source_dim(dim)]).chain(tiles).collect();
    let element = ir.element_type(ir.type_of(plain));
    let (expected, found) = (ir.tensor_type(&shape, element), ir.type_of(packed));
    require_plain!(
        ir.compatible_shapes(expected, found),
        ir,
        op,
        PACKED_SHAPE,
        "expected '{}' for the packed domain value, got '{}'",
        ir.show(expected),
        ir.show(found)
    );
    if let Some(ty) = padding(ir, op).map(|padding| ir.type_of(padding)) {
        require!(
            ty == element,
            ir,
            op,
            PADDING,
            "expected padding_value has '{}' but got: '{}'",
            ir.show(element),
            ir.show(ty)
        );
    } else if ir.is(op, linalg::PACK_OP) {
        let overhangs = tiled.iter().zip(known).any(|(&dim, tile)| {
            let (size, count) =
                (sizes[dim as usize], (0..rank).find(|&at| source_dim(at) == dim as usize).map(|at| written[at]));
            size != DYNAMIC
                && tile.or(count).is_some_and(|part| part != DYNAMIC && size.checked_rem(part).unwrap_or(0) != 0)
        });
        require!(
            !overhangs,
            ir,
            op,
            PADDING,
            "invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set"
        );
    }
    Ok(())
}
