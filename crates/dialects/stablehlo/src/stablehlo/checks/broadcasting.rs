//! Ops that repeat a tensor.

use irlab_ir::*;

use super::{making, reshaping};
use crate::checker::*;

function_rule! {
    /// `dims` says where each dimension of the operand goes in the result: one distinct place for each. There the sizes
    /// are equal, or the operand's is 1 and is repeated. Along all other dimensions the whole operand is repeated.
    BROADCAST = "stablehlo.broadcast", "A broadcast maps each dimension to one of the same size, or expands a 1",
    ("%row: tensor<3xf32>") "%m = stablehlo.broadcast_in_dim %row, dims = [" ["0" => "1"]
    "] : (tensor<3xf32>) -> tensor<2x3xf32>"
}

pub fn broadcast(c: &Checker) -> Result<Types> {
    c.under(&BROADCAST);
    let leading = c.ints("broadcast_sizes");
    for &size in &leading {
        ensure!(c, size >= 0, "Broadcast with negative dimension size {size}");
    }
    c.shaped(&[&leading, c.sizes(0)].concat())
}

fn places(c: &Checker) -> Result<Vec<i64>> {
    c.under(&BROADCAST);
    let (places, rank) = (c.ints("broadcast_dimensions"), c.sizes(0).len());
    ensure!(
        c,
        places.len() == rank,
        "broadcast_dimensions size ({}) does not match operand rank ({rank})",
        places.len()
    );
    Ok(places)
}

fn sizes_fit(c: &Checker, places: &[i64], relation: &str) -> Result {
    let result = c.shape(c.result());
    for (index, (&place, &size)) in places.iter().zip(c.sizes(0)).enumerate() {
        ensure!(
            c,
            in_range(place, len(result)),
            "broadcast_dimensions contains invalid value {place} for result with rank {}",
            result.len()
        );
        let target = at(result, place);
        if size != 1 && !compatible_dims(size, target) {
            let error = c.error(format_args!(
                "size of operand dimension {index} ({size}) is not {relation} size of \
                result dimension {place} ({target})"
            ));
            return Err(error.help(format!(
                "`dims` sends dimension {index} to dimension {place}. Only a size of 1 can \
                grow, so a size of {size} must go to a size of {size}."
            )));
        }
    }
    Ok(())
}

pub fn in_dim(c: &Checker) -> Result {
    let places = places(c)?;
    ensure!(c, repeated(&places).is_none(), "broadcast_dimensions should not have duplicates");
    sizes_fit(c, &places, "equal to 1 or")
}

pub fn dynamic_in_dim(c: &Checker) -> Result {
    reshaping::keeps_elements(c)?;
    let (places, rank, result_rank) = (places(c)?, len(c.sizes(0)), len(c.shape(c.result())));
    ensure!(c, result_rank >= rank, "result rank ({result_rank}) is less than operand rank ({rank})");
    sizes_fit(c, &places, "compatible with")?;
    making::shape_operand(c, 1)?;
    let count = at(c.sizes(1), 0);
    ensure!(
        c,
        count == result_rank,
        "length of output dimensions ({count}) does not match result rank ({result_rank})"
    );
    c.under(&BROADCAST);
    ensure!(c, repeated(&places).is_none(), "broadcast_dimensions should not have duplicates");
    let hints = [c.ints("known_expanding_dimensions"), c.ints("known_nonexpanding_dimensions")].concat();
    ensure!(c, repeated(&hints).is_none(), "duplicate expansion hint for at least one operand dimension");
    for hint in hints {
        ensure!(
            c,
            in_range(hint, rank),
            "hint for expanding dimension {hint} does not refer to a valid operand dimension"
        );
    }
    let Some(shape) = c.constant(1) else { return Ok(()) };
    c.under(&BROADCAST);
    for (index, (&place, &size)) in places.iter().zip(c.sizes(0)).enumerate() {
        let target = at(&shape, place);
        ensure!(
            c,
            size == 1 || compatible_dims(size, target),
            "size of operand dimension {index} ({size}) is not equal to 1 or value of shape at index {place} ({target})"
        );
    }
    Ok(())
}
