//! `tosa.fft2d` and `tosa.rfft2d`.

use irlab_ir::*;

use super::{Checker, compatible_sizes};

function_rule! {
    /// A transform works on a batch of float images whose height and width are powers of two, and gives its real and
    /// imaginary parts apart. The transform of a real image is symmetric, so `rfft2d` gives only `width / 2 + 1` columns.
    TRANSFORM = "tosa.fourier", "A Fourier transform takes sizes that are powers of two",
    ("%image: tensor<1x4x8xf32>") "%parts:2 = tosa.rfft2d %image : (tensor<1x4x8xf32>) -> "
    ["(tensor<1x4x8xf32>, tensor<1x4x8xf32>)" => "(tensor<1x4x5xf32>, tensor<1x4x5xf32>)"] ""
}

fn verify_floats(c: Checker) -> Result {
    ensure!(c, c.ir.as_float_type(c.ir.element_type(c.result())).is_some(), "requires a floating point type");
    Ok(())
}

fn verify_sizes(c: Checker, height: i64, width: i64) -> Result {
    for (name, size) in [("height", height), ("width", width)] {
        ensure!(c, size == DYNAMIC || size.count_ones() == 1, "expected {name} to be a power of two, got {size}");
    }
    Ok(())
}

pub fn verify_complex(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &TRANSFORM };
    verify_floats(c)?;
    let Some((real, imaginary)) = c.operand_shape(0).zip(c.operand_shape(1)) else { return Ok(()) };
    // A dynamic size is less than any other.
    verify_sizes(c, real[1].max(imaginary[1]), real[2].max(imaginary[2]))
}

pub fn verify_real(ir: &Ir, op: Op) -> Result {
    let (c, parts) = (Checker { ir, op, rule: &TRANSFORM }, ir.result_types(op));
    verify_floats(c)?;
    ensure!(c, ir.all_compatible_shapes(parts), "expected output shapes to match, got {}", ir.quoted_types(parts));
    let Some(input) = c.operand_shape(0) else { return Ok(()) };
    verify_sizes(c, input[1], input[2])?;
    let Some(output) = c.result_shape() else { return Ok(()) };
    ensure!(
        c,
        compatible_sizes(&input[..2], &output[..2]),
        "expected batch and height dimensions of input/output to match, got input={} output={}",
        c.quote(c.operand(0)),
        c.quote(c.result())
    );
    let fits = input[2] == DYNAMIC || compatible_dims(output[2], input[2] / 2 + 1);
    ensure!(c, fits, "expected output width to be equal to input_width / 2 + 1, got {}", output[2]);
    Ok(())
}
