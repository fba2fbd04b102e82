//! A map together with its operands, and MLIR's ways to tidy the two.

use irlab_ir::*;

use super::maps::*;
use super::roles::{Role, can_be, scope_of};
use super::simplify::simplify;
use crate::affine;
use crate::shared::build::create_folded;
use crate::shared::mixed::Mixed;

#[derive(Clone, PartialEq, Eq)]
pub struct Applied {
    pub map: AffineMap,
    pub operands: Values,
}

/// The dimensions and the symbols of a map that is being made.
#[derive(Default)]
pub struct Inputs {
    lists: [Values; 2],
}

impl Inputs {
    pub fn push(&mut self, cx: &Context, value: Value, is_symbol: bool) -> AffineExpr {
        let list = &mut self.lists[usize::from(is_symbol)];
        list.push(value);
        Self::expr(cx, list.len() - 1, is_symbol)
    }

    fn push_once(&mut self, cx: &Context, value: Value, is_symbol: bool) -> AffineExpr {
        match self.lists[usize::from(is_symbol)].iter().position(|&known| known == value) {
            Some(position) => Self::expr(cx, position, is_symbol),
            None => self.push(cx, value, is_symbol),
        }
    }

    fn expr(cx: &Context, position: usize, is_symbol: bool) -> AffineExpr {
        if is_symbol { cx.affine_symbol(position as u32) } else { cx.affine_dim(position as u32) }
    }

    /// Adds all the operands of `applied`, and gives its results in terms of them.
    pub fn absorb(&mut self, cx: &Context, applied: &Applied) -> Box<[AffineExpr]> {
        let inputs: Vec<_> = applied.inputs().map(|(value, is_symbol)| self.push(cx, value, is_symbol)).collect();
        with_inputs(cx, &applied.map, &inputs)
    }

    pub fn finish(self, results: impl IntoIterator<Item = AffineExpr>) -> Applied {
        let [dims, symbols] = &self.lists;
        Applied { map: new_map(dims.len(), symbols.len(), results), operands: self.lists.concat().into() }
    }
}

fn plays(ir: &Ir, value: Value, role: Role) -> bool {
    let scope = ir.defining_op(value).map_or_else(|| own_scope(ir, value), |op| scope_of(ir, op));
    can_be(ir, value, role, scope)
}

/// A block argument is a symbol only at the top level.
fn own_scope(ir: &Ir, argument: Value) -> Option<Region> {
    ir.value_region(argument)
        .filter(|&region| ir.region_owner(region).is_some_and(|owner| ir.has_trait(owner, schema::Trait::AffineScope)))
}

impl Applied {
    pub fn new(map: &AffineMap, operands: &[Value]) -> Self {
        Self { map: map.clone(), operands: operands.into() }
    }

    /// Of an op that has one `map`, whose operands come last.
    pub fn of(ir: &Ir, op: Op) -> Self {
        let (map, operands) = (map_of(ir, op, "map"), ir.operands(op));
        Self::new(map, &operands[operands.len() - input_count(map)..])
    }

    pub fn with_results(&self, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self { map: AffineMap { results: results.into_iter().collect(), ..self.map }, operands: self.operands.clone() }
    }

    pub fn new_op<'c>(&self, ir: &Ir<'c>, name: &str, loc: Loc) -> NewOp<'c> {
        ir.new_op(name, loc)
            .operands(&self.operands)
            .results(&[Type::INDEX])
            .with("map", ir.affine_map_attr(self.map.clone()))
    }

    /// Each operand, and whether it is a symbol.
    fn inputs(&self) -> impl Iterator<Item = (Value, bool)> + '_ {
        self.operands.iter().zip(0..).map(|(&value, position)| (value, position >= self.map.dims))
    }

    /// The operand that `expr` is, if it is just a dimension or a symbol.
    pub fn operand_for(&self, cx: &Context, expr: AffineExpr) -> Option<Value> {
        input_position(cx, expr, self.map.dims).map(|position| self.operands[position])
    }

    /// Moves the operands that `moves` picks from the dimensions to the symbols, or back.
    fn recast(&self, cx: &Context, moves: impl Fn(Value, bool) -> bool) -> Self {
        let moved: SmallVec<[bool; 8]> = self.inputs().map(|(value, is_symbol)| moves(value, is_symbol)).collect();
        let (mut inputs, mut exprs) = (Inputs::default(), vec![cx.affine_constant(0); moved.len()]);
        for turn in [false, true] {
            for (position, (value, is_symbol)) in
                self.inputs().enumerate().filter(|&(position, _)| moved[position] == turn)
            {
                exprs[position] = inputs.push(cx, value, is_symbol != turn);
            }
        }
        inputs.finish(with_inputs(cx, &self.map, &exprs))
    }

    fn used(&self, cx: &Context) -> Vec<bool> {
        let mut used = vec![false; self.operands.len()];
        for &result in &self.map.results {
            substitute(cx, result, &mut |part| {
                input_position(cx, part, self.map.dims).inspect(|&position| used[position] = true).and(None)
            });
        }
        used
    }

    /// Makes symbols of all that can be, writes constants in, and drops what is unused or repeated.
    pub fn canonical(&self, ir: &Ir) -> Self {
        let promoted = self.recast(ir, |value, is_symbol| !is_symbol && plays(ir, value, Role::Symbol));
        let legal = promoted
            .recast(ir, |value, is_symbol| is_symbol && !plays(ir, value, Role::Symbol) && plays(ir, value, Role::Dim));
        let mut inputs = Inputs::default();
        let replacement =
            |((value, is_symbol), is_used): ((Value, bool), bool)| match irlab_passes::constant_i64(ir, value)
                .filter(|_| is_symbol)
            {
                None if is_used => inputs.push_once(ir, value, is_symbol),
                constant => ir.affine_constant(constant.unwrap_or(0)),
            };
        let exprs: Vec<_> = legal.inputs().zip(legal.used(ir)).map(replacement).collect();
        self.or_simpler(ir, inputs.finish(with_inputs(ir, &legal.map, &exprs)))
    }

    /// `simpler`, or `self` if the text of that could not be read.
    pub fn or_simpler(&self, cx: &Context, simpler: Self) -> Self {
        if simpler.map.results.iter().all(|&result| reads_back(cx, result)) { simpler } else { self.clone() }
    }

    /// Writes in the expression of each `affine.apply` among the operands, and simplifies.
    pub fn composed(&self, ir: &Ir) -> Self {
        let mut inputs = Inputs::default();
        let mut results = inputs.absorb(ir, self);
        let mut done = [0, 0];
        while let Some(kind) =
            (0..2).find(|&kind| done[kind] < inputs.lists[kind].len() && done[0] + done[1] < MOST_PARTS)
        {
            let (value, leaf) = (inputs.lists[kind][done[kind]], Inputs::expr(ir, done[kind], kind == 1));
            done[kind] += 1;
            let Some(made) = ir.defining_op(value) else { continue };
            let next = match ir.op_name(made) {
                affine::APPLY_OP => {
                    let expr = inputs.absorb(ir, &Self::of(ir, made).canonical(ir))[0];
                    results
                        .iter()
                        .map(|&result| substitute(ir, result, &mut |part| (part == leaf).then_some(expr)))
                        .collect()
                }
                affine::DELINEARIZE_INDEX_OP if ir.results(made).last() == Some(&value) => {
                    relinearized(ir, made, &mut inputs, &results).unwrap_or(results.clone())
                }
                _ => continue,
            };
            if !next.iter().all(|&result| is_manageable(ir, result)) {
                break;
            }
            results = next;
        }
        let tidy = inputs.finish(results).canonical(ir);
        self.or_simpler(ir, tidy.with_results(tidy.map.results.iter().map(|&result| simplify(ir, result))))
    }

    pub fn without_repeats(&self) -> Self {
        let mut seen = HashSet::new();
        self.with_results(self.map.results.iter().copied().filter(|&result| seen.insert(result)))
    }
}

/// Where a sum puts the results of a `delinearize_index` together again, uses its operand instead.
fn relinearized(ir: &Ir, op: Op, inputs: &mut Inputs, results: &[AffineExpr]) -> Option<Box<[AffineExpr]>> {
    let basis = Some(ir.attr_ints(op, "static_basis")).filter(|basis| !basis.contains(&DYNAMIC))?;
    let leaf = |value| {
        [true, false].into_iter().find_map(|is_symbol| {
            Some(Inputs::expr(
                ir,
                inputs.lists[usize::from(is_symbol)].iter().rposition(|&known| known == value)?,
                is_symbol,
            ))
        })
    };
    let (mut terms, mut stride, mut sizes) = (Vec::new(), 1i64, basis.iter().rev());
    for &index in ir.results(op).iter().rev() {
        terms.push(ir.affine_scaled(leaf(index)?, stride));
        stride = stride.checked_mul(*sizes.next().unwrap_or(&1))?;
    }
    let linear = inputs.push(ir, ir.operand(op, 0), !terms.iter().all(|&term| ir.affine_has_dims(term)));
    let mut shorten = |sum| {
        let mut summands = vec![sum];
        while let Some((left, right)) = ir.as_affine_binary(summands[0], AffineOp::Add) {
            summands.splice(..1, [left, right]);
        }
        let removed = terms
            .iter()
            .try_for_each(|term| summands.iter().position(|summand| summand == term).map(|at| _ = summands.remove(at)));
        removed.map(|()| summands.into_iter().fold(linear, |sum, rest| ir.affine(AffineOp::Add, sum, rest)))
    };
    Some(results.iter().map(|&result| substitute(ir, result, &mut shorten)).collect())
}

/// The value of `expr`, whose inputs are all symbols or all dimensions, by an `affine.apply` unless it is simpler.
pub fn build_apply(
    rw: &mut irlab_passes::Rewriter,
    loc: Loc,
    expr: AffineExpr,
    operands: &[Mixed],
    are_symbols: bool,
) -> Mixed {
    let mut inputs = Inputs::default();
    let leaf = |operand: &Mixed| match *operand {
        Mixed::Number(number) => rw.affine_constant(number),
        Mixed::Value(value) => inputs.push(rw, value, are_symbols),
    };
    let leaves: Vec<_> = operands.iter().map(leaf).collect();
    let applied = inputs
        .finish(with_inputs(rw, &new_map(if are_symbols { 0 } else { operands.len() }, 0, [expr]), &leaves))
        .composed(rw);
    match as_constant(rw, &applied.map).filter(|&number| number != DYNAMIC) {
        Some(number) => Mixed::Number(number),
        None => Mixed::Value(create_folded(rw, applied.new_op(rw, affine::APPLY_OP, loc))),
    }
}

pub fn build_sum(rw: &mut irlab_passes::Rewriter, loc: Loc, left: Mixed, right: Mixed) -> Mixed {
    build_apply(rw, loc, rw.affine(AffineOp::Add, rw.affine_dim(0), rw.affine_dim(1)), &[left, right], false)
}
