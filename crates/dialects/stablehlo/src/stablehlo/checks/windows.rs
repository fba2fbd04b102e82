//! Windows that slide over a tensor.

use irlab_ir::*;

use super::reduction;
use crate::checker::*;

function_rule! {
    /// A window has a positive size, stride and dilations, and a pair of paddings, for each dimension that it slides
    /// along. It fits `(padded size - window size) / stride + 1` times, and that is the size of the result.
    WINDOW = "stablehlo.window", "A window is described for each dimension, and sets the result's size",
    ("%a: tensor<8xf32>, %init: tensor<f32>")
    "%r = \"stablehlo.reduce_window\"(%a, %init) <{window_dimensions = array<i64: 2>, window_strides = array<i64: "
    ["0" => "2"]
    ">}> ({\n  ^bb0(%x: tensor<f32>, %y: tensor<f32>):\n    %m = stablehlo.maximum %x, %y : tensor<f32>\n    \
    stablehlo.return %m : tensor<f32>\n  }) : (tensor<8xf32>, tensor<f32>) -> tensor<4xf32>"
}

function_rule! {
    /// This is the gradient of pooling. The first region compares two elements of a window and answers with a boolean
    /// scalar. The source has one value for each place of the window, which goes to the element that was selected.
    SELECT = "stablehlo.select-and-scatter", "There is one source value for each window, and a way to select its place",
    ("%a: tensor<8xf32>, %source: tensor<4xf32>, %init: tensor<f32>")
    "%r = \"stablehlo.select_and_scatter\"(%a, %source, %init)\n      \
    <{window_dimensions = array<i64: 2>, window_strides = array<i64: " ["1" => "2"]
    ">}> ({\n  ^bb0(%x: tensor<f32>, %y: tensor<f32>):\n    \
    %p = stablehlo.compare GE, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>\n    \
    stablehlo.return %p : tensor<i1>\n  }, {\n  ^bb0(%x: tensor<f32>, %y: tensor<f32>):\n    \
    stablehlo.return %y : tensor<f32>\n  }) : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>"
}

/// The low and the high padding of each dimension, in one list.
pub fn padding(c: &Checker) -> Result<Vec<i64>> {
    c.under(&WINDOW);
    if let Some(shape) = c.attr_shape("padding") {
        ensure!(
            c,
            matches!(shape, [_, 2]),
            "expects the shape of padding-attribute to be {{N, 2}}, but got {{{}}}.",
            List(shape)
        );
    }
    Ok(c.ints("padding"))
}

/// Checks a window, and gives the number of places where it fits along each dimension of `base`.
pub fn places(c: &Checker, base: &[i64], window: &[i64], padding: &[i64], dilations: [&str; 2]) -> Result<Vec<i64>> {
    c.under(&WINDOW);
    let factors = ["window_strides", dilations[0], dilations[1]].map(|name| c.ints(name));
    let counts =
        [factors[0].len(), factors[1].len(), factors[2].len(), padding.len() / 2, c.ints("window_reversal").len()];
    for (noun, count) in
        ["window-strides", "base-dilation factors", "window-dilation factors", "padding-entries", "window-reversal"]
            .into_iter()
            .zip(counts)
    {
        ensure!(
            c,
            count == 0 || count == window.len(),
            "expects {noun} to have same dimension-size as size of window dimensions ({}), but got: {count}.",
            window.len()
        );
    }
    let mut places = Vec::new();
    for (index, (&size, &extent)) in base.iter().zip(window).enumerate() {
        let [stride, spread, gaps] = factors.each_ref().map(|list| list.get(index).copied().unwrap_or(1));
        let known = if extent == DYNAMIC { 1 } else { extent };
        for (noun, value) in
            [("value", known), ("stride", stride), ("base dilation factor", spread), ("window dilation factor", gaps)]
        {
            ensure!(
                c,
                value > 0,
                "expects window to have positive {noun} for {index}-th window dimension, but got {value}."
            );
        }
        let dilated = |size: i64, by: i64| if size <= 0 { 0 } else { (size - 1).saturating_mul(by).saturating_add(1) };
        let room = padding
            .iter()
            .skip(2 * index)
            .take(2)
            .fold(dilated(size, spread), |sum, &amount| sum.saturating_add(amount));
        places.push(match dilated(extent, gaps) {
            _ if size == DYNAMIC || extent == DYNAMIC => DYNAMIC,
            needed if needed > room => 0,
            needed => (room - needed) / stride + 1,
        });
    }
    Ok(places)
}

fn window_places(c: &Checker, noun: &str) -> Result<Vec<i64>> {
    let (padding, window, sizes) = (padding(c)?, c.ints("window_dimensions"), c.sizes(0));
    ensure!(
        c,
        window.len() == sizes.len(),
        "expects window-dimensions size == {noun} rank, but got window-dimensions size: {} and {}: {} with rank = {}.",
        window.len(),
        if noun == "input" { noun } else { "operand-type" },
        c.quote(c.operand(0)),
        sizes.len()
    );
    places(c, sizes, &window, &padding, ["base_dilations", "window_dilations"])
}

pub fn reduce_window(c: &Checker) -> Result {
    let (inputs, inits) = reduction::inputs_and_inits(c)?;
    window_places(c, "input")?;
    reduction::reducer(c, 0, inputs, inits, &c.ints("window_dimensions"))
}

pub fn reduced(c: &Checker) -> Result<Types> {
    let sizes = window_places(c, "input")?;
    Ok(c.returned(0).iter().map(|&ty| c.ir.tensor_type(&sizes, c.element(ty))).collect())
}

pub fn select_and_scatter(c: &Checker) -> Result {
    c.under(&SELECT);
    let (element, arguments, returned) = (c.element(c.operand(0)), c.arguments(0), c.returned(0));
    let scalar = c.ir.tensor_type(&[], element);
    ensure!(c, arguments.len() == 2, "expects the select-region to take 2 parameters, but takes {}", arguments.len());
    for (index, &ty) in arguments.iter().enumerate() {
        ensure!(
            c,
            reduction::alike(c, scalar, ty),
            "expects the type of select-region's parameter at index {index} to be {}, but got {}",
            c.quote(scalar),
            c.quote(ty)
        );
    }
    ensure!(c, returned.len() == 1, "expects select-region to return single value, but got: {}", returned.len());
    ensure!(
        c,
        returned[0] == c.ir.tensor_type(&[], Type::I1),
        "expects the return-type of select-region to be tensor<i1>, but got: {}",
        c.quote(returned[0])
    );
    reduction::reducer(c, 1, &[c.ir.tensor_type(&[], c.element(c.operand(1)))], &[c.operand(2)], &[])?;
    let source = c.ir.tensor_type(&window_places(c, "operand")?, element);
    c.under(&SELECT);
    ensure!(
        c,
        reduction::alike(c, source, c.operand(1)),
        "expects source-type to be {}, but got{}",
        c.quote(source),
        c.quote(c.operand(1))
    );
    Ok(())
}

pub fn scattered(c: &Checker) -> Result<Types> {
    c.under(&SELECT);
    Ok(reduction::accumulated(c, 1, &c.operands))
}
