//! `map` and `sort`, whose regions see single elements.

use irlab_ir::*;

use crate::checker::*;

function_rule! {
    /// `map` calls its region at each index, with one scalar from each operand, and takes one scalar back. Its
    /// `dimensions` are all of the operands' dimensions, in order.
    MAP = "stablehlo.map", "A map's region turns scalars into one scalar",
    ("%a: tensor<4xf32>") "%r = \"stablehlo.map\"(%a) <{dimensions = array<i64: " ["1" => "0"]
    ">}> ({\n  ^bb0(%x: tensor<f32>):\n    stablehlo.return %x : tensor<f32>\n  }) : (tensor<4xf32>) -> tensor<4xf32>"
}

function_rule! {
    /// `sort` moves the elements of all its operands together, along one of their dimensions. The comparator gets two
    /// scalars from each operand, and says with one boolean whether the first goes before the second.
    SORT = "stablehlo.sort", "A comparator takes two scalars of each operand, and returns a boolean",
    ("%a: tensor<4xf32>")
    "%r = \"stablehlo.sort\"(%a) ({\n  ^bb0(%x: tensor<f32>, %y: tensor<f32>):\n    \
    %less = stablehlo.compare LT, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>\n    stablehlo.return "
    ["%x : tensor<f32>" => "%less : tensor<i1>"] "\n  }) : (tensor<4xf32>) -> tensor<4xf32>"
}

pub fn map(c: &Checker) -> Result<Types> {
    c.under(&MAP);
    let (arguments, returned, dims) = (c.arguments(0), c.returned(0), c.ints("dimensions"));
    ensure!(
        c,
        arguments.len() == c.operands.len(),
        "expects number of operands to match the arity of map computation, but got: {} and {}",
        c.operands.len(),
        arguments.len()
    );
    for (index, (&ty, &operand)) in arguments.iter().zip(&c.operands).enumerate() {
        ensure!(
            c,
            c.ir.rank(ty) == Some(0),
            "computation arguments must be 0-rank tensor, but got: arg #{index} of type {}",
            c.quote(ty)
        );
        ensure!(
            c,
            c.element(ty) == c.element(operand),
            "element type of operands and computation arguments must match, but got: {} and {}",
            c.quote(c.element(operand)),
            c.quote(c.element(ty))
        );
    }
    ensure!(c, returned.len() == 1, "computation must return single output, but got: {}", returned.len());
    ensure!(
        c,
        c.ir.rank(returned[0]) == Some(0),
        "computation must return 0-rank tensor, but got: {}",
        c.quote(returned[0])
    );
    ensure!(
        c,
        dims.iter().copied().eq(0..len(&dims)),
        "requires monotonically increasing dimension numbers, but got: {}",
        List(&dims)
    );
    ensure!(
        c,
        dims.len() == c.sizes(0).len(),
        "applied to a subset of dimensions currently not supported: operand dimensions = {}, requested map \
        dimensions size = {}",
        c.sizes(0).len(),
        dims.len()
    );
    Ok(smallvec![c.ir.with_element_type(c.operand(0), c.element(returned[0]))])
}

pub fn sort(c: &Checker) -> Result {
    c.under(&SORT);
    let (arguments, returned, rank) = (c.arguments(0), c.returned(0), len(c.sizes(0)));
    let dim = c.ir.attr_int(c.op, "dimension").unwrap_or(-1);
    ensure!(
        c,
        (-rank..rank).contains(&dim),
        "dimension attribute value must be in range [-{rank}, {rank}), but found {dim}"
    );
    ensure!(
        c,
        arguments.len() == 2 * c.operands.len(),
        "comparator block should have {} arguments",
        2 * c.operands.len()
    );
    for (index, &ty) in arguments.iter().enumerate() {
        let scalar = c.ir.tensor_type(&[], c.element(c.operand(index / 2)));
        ensure!(
            c,
            ty == scalar,
            "comparator block argument #{index} should be of type {} but got {}",
            c.quote(scalar),
            c.quote(ty)
        );
    }
    ensure!(c, returned.len() == 1, "comparator must return single output but got {}", returned.len());
    ensure!(
        c,
        returned[0] == c.ir.tensor_type(&[], Type::I1),
        "comparator must return tensor<i1> but got {}",
        c.quote(returned[0])
    );
    Ok(())
}
