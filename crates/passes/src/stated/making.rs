//! Makes the ops of a rule's result.

use irlab_ir::condition::Datum;
use irlab_ir::schema::*;
use irlab_ir::*;

use super::matching::{Bindings, Bound};
use crate::Rewriter;

/// Else why the rule cannot be carried out.
type Outcome<T> = Result<T, String>;

/// A rule does not match if its arithmetic has no result, as after a division by zero.
pub fn can_compute(ir: &Ir, rule: &RewriteRule, bindings: &Bindings) -> bool {
    fn is_known(datum: &Datum) -> bool {
        match datum {
            Datum::List(items) => items.iter().all(is_known),
            _ => !matches!(datum, Datum::Unknown | Datum::Missing),
        }
    }
    let mut pending: Vec<_> = rule.products.iter().collect();
    while let Some(product) = pending.pop() {
        match product {
            Product::Computed(term) if !is_known(&bindings.evaluate(ir, term)) => return false,
            Product::Op(made) => pending.extend(made.arguments.iter().map(|(_, inner)| inner)),
            Product::List(items) => pending.extend(items),
            _ => {}
        }
    }
    true
}

pub struct Maker<'r, 'a, 'c> {
    rw: &'r mut Rewriter<'a, 'c>,
    root: Op,
    bindings: Bindings<'c>,
    /// The ops that are new, or that have an operand of another type now.
    touched: Vec<Op>,
}

impl<'r, 'a, 'c> Maker<'r, 'a, 'c> {
    pub fn new(rw: &'r mut Rewriter<'a, 'c>, root: Op, bindings: Bindings<'c>) -> Self {
        Self { rw, root, bindings, touched: Vec::new() }
    }

    /// Gives the ops that have to be verified.
    pub fn replace_root(mut self, products: &[Product]) -> Outcome<Vec<Op>> {
        let old_types: Types = self.rw.result_types(self.root).into();
        let mut values = Values::new();
        for (index, product) in products.iter().enumerate() {
            let later: usize = products[index + 1..].iter().map(|each| self.value_count(each)).sum();
            let end = old_types.len().saturating_sub(later);
            let is_only = products.len() == 1 && !matches!(product, Product::Op(OpProduct { result: Some(_), .. }));
            let replaced = if is_only { Some(0) } else { end.checked_sub(self.value_count(product)) };
            values.extend(self.values(product, replaced.map(|start| &old_types[start..end]))?);
        }
        let first = values.len().checked_sub(old_types.len());
        let values = &values
            [first.ok_or_else(|| format!("it gives {} values for {} results", values.len(), old_types.len()))?..];
        let mut used = values.iter().chain(self.touched.iter().flat_map(|&op| self.rw.operands(op)));
        if used.any(|&value| self.rw.defining_op(value) == Some(self.root)) {
            return Err("its result uses the op that it replaces".into());
        }
        for (&old, &new) in self.rw.results(self.root).iter().zip(values) {
            if self.rw.type_of(old) != self.rw.type_of(new) {
                self.touched.extend(self.rw.users(old));
            }
        }
        let (was_last, block) = (self.rw.next_op(self.root).is_none(), self.rw.parent_block(self.root));
        self.rw.replace(self.root, values);
        // A block that has lost its terminator makes the op around it invalid.
        self.touched.extend(block.filter(|_| was_last).and_then(|block| self.rw.block_owner(block)));
        Ok(self.touched)
    }

    fn value_count(&self, product: &Product) -> usize {
        match product {
            Product::Op(OpProduct { op, result: None, .. }) => {
                self.rw.op_info(op).schema.as_ref().map_or(0, |op| op.results.len())
            }
            Product::Symbol(symbol, None) if let Some(Bound::Values(values)) = self.bindings.get(*symbol) => {
                values.len()
            }
            _ => 1,
        }
    }

    /// `replaced` has the types of the root's results that these values will stand for.
    fn values(&mut self, product: &Product, replaced: Option<&[Type]>) -> Outcome<Values> {
        let (all, index) = match product {
            Product::Symbol(symbol, index) if let Some(Bound::Values(values)) = self.bindings.get(*symbol) => {
                (values.clone(), *index)
            }
            Product::Op(made) => (self.op(made, replaced.filter(|_| made.result.is_none()))?, made.result),
            Product::List(items) => {
                return items
                    .iter()
                    .map(|item| self.values(item, None))
                    .collect::<Outcome<Vec<_>>>()
                    .map(|lists| lists.into_iter().flatten().collect());
            }
            _ => return Err("it gives an attribute where a value is needed".into()),
        };
        match index {
            Some(index) => all.get(index).map(|&value| smallvec![value]).ok_or(format!("there is no result {index}")),
            None => Ok(all),
        }
    }

    fn op(&mut self, made: &OpProduct, replaced: Option<&[Type]>) -> Outcome<Values> {
        let mut new = self.rw.new_op(&made.op, self.rw.loc(self.root));
        let schema = new.info.schema.as_ref().expect("the rule was compiled against its definition");
        let mut groups = vec![Values::new(); schema.operands.len()];
        for (part, product) in &made.arguments {
            match *part {
                Variable::Operand(index) => groups[usize::from(index)] = self.values(product, None)?,
                Variable::Attr(slot) => {
                    let wanted = replaced.unwrap_or(self.rw.result_types(self.root)).first().copied();
                    new.slots[usize::from(slot)] = self.attr(product, &schema.attrs[usize::from(slot)], wanted)?;
                }
                _ => unreachable!("a product has only operands and attributes"),
            }
        }
        new = new.operand_groups(&groups.iter().map(|group| &group[..]).collect::<Vec<_>>());
        let given = made.result_types.iter().flat_map(|term| self.bindings.evaluate(self.rw, term).into_types());
        let implied = || self.implied_types(&new, schema, &groups);
        new.result_types = match replaced {
            _ if !made.result_types.is_empty() => given.collect(),
            Some(types) if !schema.traits.contains(&Trait::SameOperandsAndResultType) => types.into(),
            _ => implied().ok_or(format!("nothing gives the result type of `{}`", made.op))?,
        };
        let op = self.rw.create(new);
        self.touched.push(op);
        let results: Values = self.rw.results(op).into();
        self.bindings.bind(made.binds, &Bound::Values(results.clone()));
        Ok(results)
    }

    /// By the op's definition, or else those of the root.
    fn implied_types(&self, new: &NewOp, schema: &OpSchema, groups: &[Values]) -> Option<Types> {
        let ir: &Ir = self.rw;
        let type_of = |part: &Variable| match *part {
            Variable::Operand(index) => groups[usize::from(index)].first().map(|&value| ir.type_of(value)),
            Variable::Attr(slot) => ir.attr_type(new.slots[usize::from(slot)]?),
            _ => None,
        };
        let by_predicate = |wanted: Variable, predicate: &Predicate| match &predicate.test {
            PredicateTest::Same(Aspect::Type, peers) if peers.contains(&wanted) => peers.iter().find_map(type_of),
            PredicateTest::Derived { target, source, derivation } if *target == wanted => {
                let (dialect, ty) = (ir.dialect_of(new.info)?, type_of(source)?);
                let fits = match *source {
                    Variable::Operand(index) => {
                        schema.operands[usize::from(index)].constraint.test.accepts(ir, dialect, ty)
                    }
                    _ => true,
                };
                fits.then(|| derivation.apply(ir, dialect, ty).first().copied())?
            }
            _ => None,
        };
        let shared = new.operands.first().filter(|_| new.info.has(Trait::SameOperandsAndResultType));
        let implied = |(result, index): (&ValueGroup, u8)| {
            let fixed = result.constraint.test.only_type().map(|literal| literal.ty(ir));
            fixed
                .or_else(|| shared.map(|&value| ir.type_of(value)))
                .or_else(|| {
                    schema.predicates.iter().find_map(|predicate| by_predicate(Variable::Result(index), predicate))
                })
                .or_else(|| ir.result_types(self.root).get(usize::from(index)).copied())
        };
        schema.results.iter().zip(0..).map(implied).collect()
    }

    /// A number whose slot does not say its type gets `usual`.
    fn attr(&self, product: &Product, slot: &AttrSlot, usual: Option<Type>) -> Outcome<Option<Attr>> {
        let datum = match product {
            Product::Symbol(symbol, _) if let Some(Bound::Attr(attr)) = self.bindings.get(*symbol) => return Ok(*attr),
            Product::Computed(term) => self.bindings.evaluate(self.rw, term),
            _ => return Err(format!("it gives a value for the attribute `{}`", slot.name)),
        };
        let attr = to_attr(self.rw, &datum, slot.constraint.test.base(), usual);
        attr.map(Some).ok_or_else(|| format!("the attribute `{}` cannot be {}", slot.name, datum.show(self.rw)))
    }
}

fn to_attr(cx: &Context, datum: &Datum, test: &AttrTest, usual: Option<Type>) -> Option<Attr> {
    let ty = match test {
        AttrTest::Typed(_, ty) => ty.only_type().map(|literal| literal.ty(cx)).or(usual),
        _ => usual,
    };
    let number = |ty: Type| match (datum, cx.as_float_type(ty)) {
        (&Datum::Number(value), Some(format)) => Some(cx.float_attr(Float::from_f64(format, value as f64))),
        (&Datum::Real(value), Some(format)) => Some(cx.float_attr(Float::from_f64(format, value))),
        (&Datum::Number(value), None) => cx.is_int_or_index(ty).then(|| cx.int_attr(ty, value)),
        _ => None,
    };
    match (datum, test) {
        (Datum::Attr(attr), _) => Some(*attr),
        (Datum::Truth(truth), _) => Some(Attr::bool(*truth)),
        (Datum::Type(ty), _) => Some(cx.type_attr(*ty)),
        (Datum::Text(case), AttrTest::Enum(named)) => {
            Some(cx.enum_attr(named.id(cx), cx.enum_schema(named.id(cx)).value_of_all(case)?))
        }
        (Datum::Text(text), _) => Some(cx.string_attr(text)),
        (Datum::List(items), AttrTest::Typed(AttrClass::DenseArray, _)) => {
            let numbers = items.iter().map(|item| if let Datum::Number(value) = item { Some(*value) } else { None });
            Some(cx.int_array_attr(ty.filter(|&ty| cx.is_int_or_index(ty))?, &numbers.collect::<Option<Vec<_>>>()?))
        }
        (Datum::List(items), _) => {
            let item_test = if let AttrTest::ArrayOf(item) = test { item.base() } else { test };
            let items = items.iter().map(|item| to_attr(cx, item, item_test, Some(Type::I64)));
            Some(cx.array_attr(&items.collect::<Option<Vec<_>>>()?))
        }
        _ => crate::uniform_attr(cx, ty?, number(cx.element_type(ty?))?),
    }
}
