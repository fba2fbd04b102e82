//! The builder that each pattern is given, and the conversion that applies a table of patterns.

mod arrays;
mod nests;
mod scalars;

pub use arrays::{Padding, numbers};
use irlab_conversion::{Conversion, Driver, Legality, Step, TypeConverter};
use irlab_ir::*;
use irlab_passes::{Options, Pass, Rewriter, Runner};
pub use nests::{Body, Nest, Subscripts};

/// How some ops are lowered.
pub struct Lowering {
    pub from: &'static [&'static str],
    says: &'static str,
    rewrite: Rewrite,
}

/// Returns the new results. If it gives up, the ops that it has made are erased.
type Rewrite = fn(&mut Builder) -> Option<Values>;

pub const fn lower(from: &'static [&'static str], rewrite: Rewrite, says: &'static str) -> Lowering {
    Lowering { from, says, rewrite }
}

pub fn one(value: Value) -> Option<Values> {
    Some(smallvec![value])
}

/// All that one pass does.
pub struct Plan {
    pub pass: &'static Pass,
    pub lowerings: &'static [Lowering],
    pub types: &'static (dyn TypeConverter + Sync),
    /// Judges an op, given whether it has a lowering.
    pub target: fn(&Ir, Op, bool, &Options) -> Legality,
    /// Runs on each op that is not legal, before any is lowered.
    pub simplify: fn(&mut Rewriter, Op) -> bool,
    pub advice: fn(&Ir, Op) -> String,
}

impl Plan {
    pub fn run(&self, runner: &mut Runner, root: Op, options: &Options) -> Result {
        if runner.declines_any_text(self.pass, root) {
            return Ok(());
        }
        let entries = self.lowerings.iter().flat_map(|each| each.from.iter().map(move |&name| (name, each)));
        let by_op: HashMap<&str, &Lowering> = entries.collect();
        let target = &|ir: &Ir, op| (self.target)(ir, op, by_op.contains_key(ir.op_name(op)), options);
        let patterns = &|conversion: &mut Conversion, op| {
            let (&name, lowering) = by_op.get_key_value(conversion.op_name(op))?;
            self.apply(conversion, op, lowering.rewrite, options)?;
            Some(Step { name, says: lowering.says })
        };
        Driver { target, types: self.types, patterns, partial_fold: self.simplify, advice: &self.advice }
            .run(&mut runner.rw, root)
    }

    fn apply(&self, conversion: &mut Conversion, op: Op, rewrite: Rewrite, options: &Options) -> Option<()> {
        let result_types = conversion.result_types(op).iter().map(|&ty| self.types.convert(conversion, ty));
        let result_types = result_types.collect::<Option<Types>>()?;
        let inputs = conversion.converted_operands(op)?;
        let (loc, earlier) = (conversion.loc(op), conversion.previous_op(op));
        let mut b = Builder { conversion, options, op, loc, inputs, result_types };
        let Some(mut results) = rewrite(&mut b) else {
            while let Some(made) = b.previous_op(op).filter(|&made| Some(made) != earlier) {
                b.conversion.rw.erase(made);
            }
            return None;
        };
        for (index, result) in results.iter_mut().enumerate() {
            let (found, wanted) = (b.type_of(*result), b.result_types[index]);
            if b.is_tensor(found) && b.shape(found) != b.shape(wanted) {
                *result = b.cast(*result, b.with_element_type(wanted, b.element_type(found)));
            }
        }
        b.conversion.replace(op, &results);
        Some(())
    }
}

/// Integers lose their sign, which arith's ops carry instead. Only plain numbers, in ranked tensors that have no
/// encoding, are converted.
pub struct Signless;

impl TypeConverter for Signless {
    fn convert(&self, cx: &Context, ty: Type) -> Option<Type> {
        match *cx.type_kind(ty) {
            TypeKind::Integer(width, _) => Some(cx.int_type(width)),
            TypeKind::Tensor { shape: Some(_), element, encoding: None } => {
                let is_number = cx.packed_size(element).is_some();
                is_number.then_some(cx.with_element_type(ty, self.convert(cx, element)?))
            }
            TypeKind::Tensor { .. } => None,
            _ => Some(ty),
        }
    }

    fn pack(&self, _: &mut Conversion, _: Loc, _: Type, parts: &[Value]) -> Value {
        parts[0]
    }
}

/// Makes the ops that replace one op. It dereferences to the IR.
pub struct Builder<'x, 'r, 'a, 'c> {
    pub conversion: &'x mut Conversion<'r, 'a, 'c>,
    pub options: &'x Options,
    pub op: Op,
    pub loc: Loc,
    /// The op's operands and result types, converted.
    pub inputs: Values,
    pub result_types: Types,
}

impl<'c> std::ops::Deref for Builder<'_, '_, '_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.conversion
    }
}

impl<'c> Builder<'_, '_, '_, 'c> {
    pub fn name(&self) -> &'c str {
        self.op_name(self.op)
    }

    pub fn result_type(&self) -> Type {
        self.result_types[0]
    }

    pub fn result_shape(&self) -> &'c [i64] {
        self.cx.shape(self.result_type()).unwrap_or_default()
    }

    pub fn result_element(&self) -> Type {
        self.element_type(self.result_type())
    }

    pub fn shape_of(&self, value: Value) -> &'c [i64] {
        irlab_dialects_memory::shared::shape_of(self, value)
    }

    pub fn element_of(&self, value: Value) -> Type {
        self.element_type(self.type_of(value))
    }

    /// An operand's element type, with the sign that it had.
    pub fn old_element(&self, operand: usize) -> Type {
        self.element_of(self.operand(self.op, operand))
    }

    pub fn old_result_element(&self) -> Type {
        self.element_of(self.results(self.op)[0])
    }

    /// Whether the type's integers are never negative.
    pub fn is_unsigned(&self, ty: Type) -> bool {
        ty == Type::I1 || self.signedness(ty) == Some(Signedness::Unsigned)
    }

    pub fn ints(&self, attr: &str) -> SmallVec<[i64; 4]> {
        self.attr_ints(self.op, attr)
    }

    pub fn flag(&self, attr: &str) -> bool {
        self.attr(self.op, attr) == Some(Attr::TRUE)
    }

    /// The case of an enum attribute.
    pub fn case(&self, attr: &str) -> Option<&'c str> {
        self.cx.enum_case(self.attr(self.op, attr)?)
    }

    pub fn start(&self, name: &str) -> NewOp<'c> {
        self.new_op(name, self.loc)
    }

    pub fn create(&mut self, new: NewOp<'c>) -> Op {
        self.conversion.rw.create(new)
    }

    pub fn value(&mut self, new: NewOp<'c>, ty: Type) -> Value {
        self.conversion.rw.create_value(new.results(&[ty]))
    }

    pub fn build(&mut self, name: &str, operands: &[Value], ty: Type) -> Value {
        self.value(self.start(name).operands(operands), ty)
    }

    /// As `build`, unless the op folds to something simpler.
    pub fn folded(&mut self, name: &str, operands: &[Value], ty: Type) -> Value {
        let new = self.start(name).operands(operands).results(&[ty]);
        irlab_dialects_memory::shared::build::create_folded(self.conversion.rw, new)
    }

    /// Hands the old op's discardable attributes, such as a sharding, to the op that makes `value`.
    pub fn inherit_attrs(&mut self, value: Value) -> Value {
        let attrs = self.discardable_attrs(self.op);
        if let Some(heir) = self.defining_op(value).filter(|_| !attrs.is_empty()) {
            self.conversion.rw.modify(heir, |ir| {
                for entry in attrs {
                    ir.set_attr(heir, ir.cx.name_str(entry.name), entry.value);
                }
            });
        }
        value
    }
}
