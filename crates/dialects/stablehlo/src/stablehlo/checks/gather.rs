//! `gather` and `scatter`, whose dimension numbers mirror each other.

use irlab_ir::*;

use super::reduction;
use crate::checker::*;
use crate::stablehlo::types::Dim;

function_rule! {
    /// A gather cuts one slice from the operand for each index vector. The vectors lie along `index_vector_dim` of the
    /// indices, and `start_index_map` says which dimension of the operand each component is for. Each dimension of a
    /// slice is either dropped, as a collapsed or batching dimension of size 1, or goes to one of the result's
    /// `offset_dims`. The result's other dimensions are those of the indices.
    GATHER = "stablehlo.gather", "A gather accounts for each dimension of its slices",
    ("%table: tensor<9x4xf32>, %rows: tensor<2x1xi32>")
    "%r = \"stablehlo.gather\"(%table, %rows) <{slice_sizes = array<i64: 1, 4>,\n    \
    dimension_numbers = #stablehlo.gather<offset_dims = [1], " ["" => "collapsed_slice_dims = [0], "]
    "start_index_map = [0], index_vector_dim = 1>\n  }> : (tensor<9x4xf32>, tensor<2x1xi32>) -> tensor<2x4xf32>"
}

function_rule! {
    /// A scatter combines one window of the updates into the input for each index vector. The updates have the
    /// `update_window_dims`, which must fit in the input, and otherwise the dimensions of the indices. Each dimension
    /// of the input is a window dimension, or is inserted with size 1, or is a batching dimension.
    SCATTER = "stablehlo.scatter", "A scatter has one window of updates for each index",
    ("%a: tensor<9xf32>, %at: tensor<2x1xi32>, %new: tensor<2xf32>")
    "%r = \"stablehlo.scatter\"(%a, %at, %new) <{scatter_dimension_numbers =\n    #stablehlo.scatter<"
    ["" => "inserted_window_dims = [0], "]
    "scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({\n  \
    ^bb0(%old: tensor<f32>, %update: tensor<f32>):\n    stablehlo.return %update : tensor<f32>\n  \
    }) : (tensor<9xf32>, tensor<2x1xi32>, tensor<2xf32>) -> tensor<9xf32>"
}

/// One list of dimensions, and its name in messages.
struct Named(&'static str, Vec<i64>);

struct Numbers {
    window: Named,
    dropped: Named,
    batching: Named,
    index_batching: Named,
    map: Named,
    vector_dim: i64,
    /// The name of the indices.
    indices: &'static str,
    is_scatter: bool,
}

impl Numbers {
    fn read(c: &Checker, attr: &str, names: [&'static str; 6], is_scatter: bool) -> Self {
        let [window, dropped, batching, index_batching, map] =
            [0, 1, 2, 3, 4].map(|index| Named(names[index], c.field(attr, index)));
        Self {
            window,
            dropped,
            batching,
            index_batching,
            map,
            vector_dim: at(&c.field(attr, 5), 0),
            indices: names[5],
            is_scatter,
        }
    }

    fn expects(&self, c: &Checker, holds: bool, Named(name, dims): &Named, what: &str) -> Result {
        let (start, separator, end) = if self.is_scatter { ("E", ";", ".") } else { ("e", ",", "") };
        ensure!(c, holds, "{start}xpects {name} to {what}{separator} got: [{}]{end}", List(dims));
        Ok(())
    }

    fn sorted(&self, c: &Checker, list: &Named) -> Result {
        self.expects(c, list.1.is_sorted(), list, "be sorted")
    }

    fn unique(&self, c: &Checker, list: &Named) -> Result {
        self.expects(c, repeated(&list.1).is_none(), list, "not repeat")
    }

    fn check_vector_dim(&self, c: &Checker, rank: i64) -> Result {
        let dim = self.vector_dim;
        ensure!(
            c,
            in_range(dim, rank + 1),
            "Expects index_vector_dim to be in range [0, rank-of('{}')] i.e. [0, {rank}]. got: {dim}.",
            self.indices
        );
        Ok(())
    }

    /// The lists of dropped and batching dimensions.
    fn check_lists(&self, c: &Checker, operand: &[i64]) -> Result {
        c.distinct(&self.dropped.1, &self.batching.1, self.dropped.0, self.batching.0)?;
        for list in [&self.dropped, &self.batching] {
            self.sorted(c, list)?;
            within(c, list, len(operand), "rank-of('operand')")?;
        }
        Ok(())
    }

    fn check_batching(&self, c: &Checker, operand: &[i64], indices: &[i64]) -> Result {
        let (Named(name, dims), Named(index_name, index_dims)) = (&self.batching, &self.index_batching);
        let end = if self.is_scatter { "." } else { "" };
        self.unique(c, &self.index_batching)?;
        within(c, &self.index_batching, len(indices), &format!("rank-of('{}')", self.indices))?;
        ensure!(
            c,
            !index_dims.contains(&self.vector_dim),
            "expects {index_name} not to include index_vector_dim {}{end}",
            self.vector_dim
        );
        ensure!(c, dims.len() == index_dims.len(), "{name} and {index_name} should have the same size{end}");
        for (index, (&dim, &index_dim)) in dims.iter().zip(index_dims).enumerate() {
            let (left, right) = (at(operand, dim), at(indices, index_dim));
            ensure!(
                c,
                compatible_dims(left, right),
                "{name}[{index}] and {index_name}[{index}] must have compatible sizes, but got {left} and {right}{end}"
            );
        }
        Ok(())
    }

    fn check_map(&self, c: &Checker, operand: &[i64]) -> Result {
        c.distinct(&self.map.1, &self.batching.1, self.map.0, self.batching.0)?;
        within(c, &self.map, len(operand), "rank-of('operand')")
    }

    fn vector_size(&self, indices: &[i64]) -> i64 {
        if self.vector_dim == len(indices) { 1 } else { at(indices, self.vector_dim) }
    }

    /// The dimensions of the indices that count vectors.
    fn batches(&self, c: &Checker, indices: Type) -> Vec<Dim> {
        c.dims(indices)
            .into_iter()
            .zip(0..)
            .filter(|&(_, index)| index != self.vector_dim)
            .map(|(dim, _)| dim)
            .collect()
    }

    /// Those of `sizes`, one for each dimension of the operand, that a window keeps.
    fn kept(&self, sizes: &[i64]) -> Vec<i64> {
        (0..len(sizes))
            .filter(|dim| !self.dropped.1.contains(dim) && !self.batching.1.contains(dim))
            .map(|dim| at(sizes, dim))
            .collect()
    }
}

fn within(c: &Checker, Named(name, dims): &Named, end: i64, end_name: &str) -> Result {
    for &dim in dims {
        ensure!(
            c,
            in_range(dim, end),
            "Expects each element of {name} to be in range [0, {end_name}) i.e. [0, {end}). got: {dim}."
        );
    }
    Ok(())
}

pub fn gather(c: &Checker) -> Result<Types> {
    c.under(&GATHER);
    let names = [
        "offset_dims",
        "collapsed_slice_dims",
        "operand_batching_dims",
        "start_indices_batching_dims",
        "start_index_map",
        "start_indices",
    ];
    let (n, operand, indices) = (Numbers::read(c, "dimension_numbers", names, false), c.sizes(0), c.sizes(1));
    let is_static = c.operands.len() == 2;
    let (offsets, collapsed, batching, rank) = (n.window.1.len(), n.dropped.1.len(), n.batching.1.len(), operand.len());
    ensure!(
        c,
        offsets + collapsed + batching == rank,
        "offset_dims size ({offsets}) plus collapse_slice_dims size ({collapsed}) plus operand_batching_dims size \
        ({batching}) is not equal to operand rank ({rank})"
    );
    n.check_vector_dim(c, len(indices))?;
    let (mapped, vector) = (len(&n.map.1), n.vector_size(indices));
    ensure!(
        c,
        compatible_dims(mapped, vector),
        "start_index_map size ({mapped}) is not equal to size of index dimension ({}) of start_indices ({vector})",
        n.vector_dim
    );
    n.sorted(c, &n.window)?;
    n.unique(c, &n.window)?;
    n.check_lists(c, operand)?;
    n.check_batching(c, operand, indices)?;
    n.check_map(c, operand)?;
    let known = if is_static { Some(c.ints("slice_sizes")) } else { c.constant(2) };
    let count = known.as_deref().map_or(at(c.sizes(2), 0), len);
    ensure!(c, count == len(operand), "slice_sizes size ({count}) not equal to operand rank ({rank})");
    if let Some(sizes) = &known {
        for Named(name, dims) in [&n.dropped, &n.batching] {
            for size in dims.iter().map(|&dim| at(sizes, dim)) {
                ensure!(
                    c,
                    size <= 1,
                    "Expects that for each dim in {name}, slice_sizes[dim] should be <= 1, but got {size}"
                );
            }
        }
        for (index, (&size, &whole)) in sizes.iter().zip(operand).enumerate() {
            ensure!(
                c,
                size >= 0 && (whole == DYNAMIC || size <= whole),
                "slice size ({size}) is out of bounds for operand dimension ({}) at index {index}",
                List(&[whole])
            );
        }
    }
    let mut dims = n.batches(c, c.operand(1));
    within(c, &n.window, (dims.len() + offsets) as i64, "implied-result-rank")?;
    for (&place, size) in n.window.1.iter().zip(n.kept(&known.unwrap_or_else(|| vec![DYNAMIC; rank]))) {
        dims.insert(place as usize, Dim::new(size));
    }
    c.shaped_as(&dims)
}

pub fn scatter(c: &Checker) -> Result {
    c.under(&SCATTER);
    let count = c.operands.len() / 2;
    ensure!(c, count > 0 && c.operands.len() % 2 == 1, "expects the same, positive number of inputs and updates");
    let (inputs, updates) = (&c.operands[..count], &c.operands[count + 1..]);
    for (noun, types) in [("inputs", inputs), ("updates", updates)] {
        ensure!(
            c,
            types.iter().all(|&ty| c.ir.compatible_shapes(ty, types[0])),
            "Not all {noun} have compatible shapes."
        );
    }
    let names = [
        "update_window_dims",
        "inserted_window_dims",
        "input_batching_dims",
        "scatter_indices_batching_dims",
        "scatter_dims_to_operand_dims",
        "scatter_indices",
    ];
    let n = Numbers::read(c, "scatter_dimension_numbers", names, true);
    let (operand, indices, update) = (c.sizes(0), c.sizes(count), c.sizes(count + 1));
    n.check_vector_dim(c, len(indices))?;
    let scalars: Types = updates.iter().map(|&ty| c.ir.tensor_type(&[], c.element(ty))).collect();
    reduction::reducer(c, 0, inputs, &scalars, &[])?;
    c.under(&SCATTER);
    let batches = n.batches(c, c.operand(count));
    let wanted = batches.len() + n.window.1.len();
    ensure!(
        c,
        update.len() == wanted,
        "expects updates tensor must be of rank {wanted} ( == rank-of('scatter_indices') - 1 + \
        size-of('update_window_dims'), where 'scatter_indices' is expanded by a trailing 1 dimension if \
        'index_vector_dim' == rank-of('scatter_indices')), but got {}.",
        update.len()
    );
    let listed = n.window.1.len() + n.dropped.1.len() + n.batching.1.len();
    ensure!(
        c,
        operand.len() == listed,
        "Expects rank-of operand to match size-of('update_window_dims') + size-of('inserted_window_dims') + \
        size-of('input_batching_dims') i.e. {listed} but got {}.",
        operand.len()
    );
    n.sorted(c, &n.window)?;
    n.unique(c, &n.window)?;
    within(c, &n.window, len(update), "rank-of('updates')")?;
    n.check_lists(c, operand)?;
    n.check_batching(c, operand, indices)?;
    let (mapped, vector) = (len(&n.map.1), n.vector_size(indices));
    ensure!(
        c,
        compatible_dims(mapped, vector),
        "Scatter op has {mapped} elements in scatter_dims_to_operand_dims and the bound of dimension \
        index_vector_dim={} of scatter_indices is {vector}. These two numbers must be equal.",
        n.vector_dim
    );
    n.check_map(c, operand)?;
    for (&dim, most) in n.window.1.iter().zip(n.kept(operand)) {
        let size = at(update, dim);
        ensure!(
            c,
            most == DYNAMIC || size <= most,
            "expects bounds of the window dimensions of updates to not exceed the bounds of the corresponding \
            dimensions of operand. For dimension {dim}, updates bound is {size}, operand bound is {most}."
        );
    }
    for (dim, batch) in (0..len(update)).filter(|dim| !n.window.1.contains(dim)).zip(batches) {
        let size = at(update, dim);
        ensure!(
            c,
            compatible_dims(size, batch.size),
            "expects bounds of the scatter dimensions of updates to be same as the bounds of the corresponding \
            dimensions of scatter indices. For scatter dimension {dim}, updates bound is {size} , scatter_indices \
            bound is {}.",
            batch.size
        );
    }
    Ok(())
}

pub fn scattered(c: &Checker) -> Result<Types> {
    c.under(&SCATTER);
    Ok(reduction::accumulated(c, 0, &c.operands))
}
