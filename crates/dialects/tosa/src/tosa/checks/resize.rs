//! `tosa.resize`

use irlab_ir::*;

use super::{Checker, listed};

function_rule! {
    /// The scale is a positive fraction `n / d` for the height and another for the width. Along each, the output has
    /// `((input - 1) * n - offset + border) / d + 1` elements, and that division must leave nothing over.
    RESIZE = "tosa.resize", "A resized image has the size that its scale, offset and border give",
    ("%image: tensor<1x4x4x3xf32>")
    "%scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>\n  \
    %zero = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>\n  \
    %out = tosa.resize %image, %scale, %zero, %zero {mode = BILINEAR}\n    \
    : (tensor<1x4x4x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x" ["8x8" => "7x7"] "x3xf32>"
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &RESIZE };
    let [Some(scales), Some(offsets), Some(borders)] = [1, 2, 3].map(|operand| c.constant(operand)) else {
        return Ok(());
    };
    ensure!(c, scales.iter().all(|&scale| scale > 0), "expect all scale values to be > 0, got {}", listed(&scales));
    let Some((input, output)) = c.operand_shape(0).zip(c.result_shape()) else { return Ok(()) };
    for (index, (name, axis)) in [("height", "y"), ("width", "x")].into_iter().enumerate() {
        let (size, written) = (input[index + 1], output[index + 1]);
        // The constants may be at fault themselves.
        let (Some(&[times, over]), Some(&offset), Some(&border)) =
            (scales.get(2 * index..2 * index + 2), offsets.get(index), borders.get(index))
        else {
            continue;
        };
        // A single row or column is stretched to any size.
        if size == DYNAMIC || size == 1 {
            continue;
        }
        let span = (i128::from(size) - 1) * i128::from(times) - i128::from(offset) + i128::from(border);
        ensure!(
            c,
            span % i128::from(over) == 0,
            "expected (input_{name} - 1) * scale_{axis}_n - offset_{axis} + border_{axis} to be wholly divisible by \
             scale_{axis}_d, got (({size} - 1) * {times} - {offset} + {border}) / {over}"
        );
        let given = span / i128::from(over) + 1;
        ensure!(
            c,
            written == DYNAMIC || given == i128::from(written),
            "calculated output {name} did not match expected: calculated={given}, expected={written}"
        );
    }
    Ok(())
}
