//! `tosa.avg_pool2d` and `tosa.max_pool2d`.

use irlab_ir::*;

use super::Checker;
use super::convolution::{verify_accumulator, verify_float_accumulator};
use super::windows::{Slide, WINDOW};
use crate::tosa::types::stored_element;

fn verify_window(c: Checker) -> Result {
    c.at_least("kernel", "kernel", 1)?;
    c.at_least("stride", "stride", 1)?;
    c.at_least("pad", "padding", 0)?;
    let (kernel, padding) = (c.ints("kernel"), c.ints("pad"));
    for (index, name, letter, [start, end]) in
        [(1, "width", "x", ["left", "right"]), (0, "height", "y", ["top", "bottom"])]
    {
        let (size, before, after) = (kernel[index], padding[2 * index], padding[2 * index + 1]);
        ensure!(
            c,
            before < size && after < size,
            "expected {start}/{end} padding to be less than the {name} of the kernel, got pad_{start}={before}, \
             pad_{end}={after}, kernel_{letter}={size}"
        );
    }
    c.verify_places(&c.slides(&kernel, &padding), uneven)
}

fn uneven(&Slide { axis, input, kernel, padding: [before, after], stride, .. }: &Slide) -> String {
    let (name, letter, [start, end]) = (axis.name, axis.letter, axis.ends);
    format!(
        "expected input_{name} + pad_{start} + pad_{end} - kernel_{letter} to be wholly divisible by stride_{letter}, \
         got ({input} + {before} + {after} - {kernel}) / {stride}"
    )
}

pub fn verify_average(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &WINDOW };
    verify_window(c)?;
    let input = stored_element(ir, c.operand(0));
    if ir.signedness(input).is_some() {
        verify_accumulator(c, "integer", &[Type::I32])?;
    }
    verify_float_accumulator(c, input)?;
    c.zero_point_type("input", input, 1)?;
    c.zero_point_type("output", c.result(), 2)?;
    c.zero_point_values([("input", 1), ("output", 2)])
}

pub fn verify_maximum(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &WINDOW };
    c.keeps_elements(0)?;
    verify_window(c)
}
