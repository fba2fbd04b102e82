//! `linalg.pack` and `linalg.unpack`.

use irlab_interpreter::*;

use super::slices::mixed;

/// How a packed tensor's dimensions stand for those of the plain one.
struct Tiling {
    /// The plain dimension of each outer one.
    outer: Vec<usize>,
    /// The plain dimension and the size of each inner one.
    inner: Vec<(usize, i64)>,
}

impl Tiling {
    fn of(run: &Interpreter, operands: &[Datum], plain_rank: usize) -> Outcome<Self> {
        let dynamic = run.ir.operand_range(run.op, run.ir.operand_group_index(run.op, "inner_tiles"));
        let tiles = mixed(&run.ints("static_inner_tiles"), &operands[dynamic])?;
        if let Some(&size) = tiles.iter().find(|&&size| size <= 0) {
            return Err(super::maps::bad_divisor(size));
        }
        let mut outer: Vec<_> = run.ints("outer_dims_perm").iter().map(|&dim| dim as usize).collect();
        if outer.is_empty() {
            outer.extend(0..plain_rank);
        }
        Ok(Self { outer, inner: run.ints("inner_dims_pos").iter().map(|&dim| dim as usize).zip(tiles).collect() })
    }
}

pub fn pack(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (source, padding) = (&x[0], x[run.ir.operand_range(run.op, 2)].first());
    let tiling = Tiling::of(run, &x, source.shape().len())?;
    run.tabulate(x[1].shape(), &mut |index| {
        let mut plain = Dims::from(source.shape());
        for (&dim, &at) in tiling.outer.iter().zip(index) {
            plain[dim] = at;
        }
        for (&(dim, tile), &at) in tiling.inner.iter().zip(&index[tiling.outer.len()..]) {
            plain[dim] = plain[dim].saturating_mul(tile).saturating_add(at);
        }
        source.get(&plain).or_else(|outside| padding.cloned().ok_or(outside))
    })
}

pub fn unpack(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let tiling = Tiling::of(run, &x, x[1].shape().len())?;
    run.tabulate(x[1].shape(), &mut |index| {
        let mut tiles = Dims::from(index);
        for &(dim, tile) in &tiling.inner {
            tiles[dim] /= tile;
        }
        let inner = tiling.inner.iter().map(|&(dim, tile)| index[dim] % tile);
        x[0].get(&tiling.outer.iter().map(|&dim| tiles[dim]).chain(inner).collect::<Dims>())
    })
}
