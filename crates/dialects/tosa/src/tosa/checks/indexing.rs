//! `tosa.gather` and `tosa.scatter`.

use irlab_ir::*;

use super::{Checker, refine};

function_rule! {
    /// For each of N batches, the values are K rows of C elements, and the indices name W of those rows. So the values are
    /// N x K x C, the indices N x W, and the rows that are gathered or scattered N x W x C. A scatter may write each row
    /// only once, so there W is at most K.
    ROWS = "tosa.gather-shape", "Values, indices and rows agree in their batches, counts and channels",
    ("%values: tensor<1x9x4xf32>, %indices: tensor<1x5xi32>")
    "%rows = tosa.gather %values, %indices : (tensor<1x9x4xf32>, tensor<1x5xi32>) -> tensor<1x" ["9" => "5"] "x4xf32>"
}

const BATCHES: usize = 0;
const ALL_ROWS: usize = 1;
const NAMED_ROWS: usize = 2;
const CHANNELS: usize = 3;

const VALUES: &[usize] = &[BATCHES, ALL_ROWS, CHANNELS];
const INDICES: &[usize] = &[BATCHES, NAMED_ROWS];
const SELECTED: &[usize] = &[BATCHES, NAMED_ROWS, CHANNELS];

/// Each tensor has a name, a type, and the meaning of each of its sizes. Gives what is known of the four sizes.
fn agreed_sizes(c: Checker, tensors: &[(&str, Type, &[usize])]) -> Result<[i64; 4]> {
    let mut known = [DYNAMIC; 4];
    for &(name, ty, meanings) in tensors {
        for (dim, (&size, &meaning)) in c.ir.shape(ty).unwrap_or_default().iter().zip(meanings).enumerate() {
            let agrees = refine(&mut known[meaning], size);
            ensure!(c, agrees, "requires {name} dimension {dim} to have size {}, got {size}", known[meaning]);
        }
    }
    Ok(known)
}

pub fn verify_gather(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &ROWS };
    c.keeps_elements(0)?;
    agreed_sizes(
        c,
        &[("values", c.operand(0), VALUES), ("indices", c.operand(1), INDICES), ("output", c.result(), SELECTED)],
    )?;
    Ok(())
}

pub fn verify_scatter(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &ROWS };
    c.keeps_elements(0)?;
    c.keeps_elements(2)?;
    let tensors = [
        ("values_in", c.operand(0), VALUES),
        ("indices", c.operand(1), INDICES),
        ("input", c.operand(2), SELECTED),
        ("values_out", c.result(), VALUES),
    ];
    let [_, all, named, _] = agreed_sizes(c, &tensors)?;
    ensure!(c, all == DYNAMIC || all >= named, "requires dimensions K >= W, got K={all} and W={named}");
    Ok(())
}
