//! What a format has read so far, and how that becomes an op.

use irlab_ir::hooks::InferResults;
use irlab_ir::schema::*;
use irlab_ir::*;

use super::operands::ValueRefs;
use super::{Parser, ValueRef};

/// A format may name an op's parts in any order, so each is kept with its variable until the end.
pub struct FormatState<'a, 'c> {
    pub op: &'a mut NewOp<'c>,
    pub(super) schema: &'c OpSchema,
    operands: SmallVec<[(Variable, ValueRef); 6]>,
    types: SmallVec<[(Variable, Type); 6]>,
    /// Where each list of operands starts, or would have.
    pub(super) list_starts: SmallVec<[(Variable, Span); 3]>,
    regions: SmallVec<[(Variable, Region); 2]>,
    successors: SmallVec<[(Variable, Block); 2]>,
}

#[inline]
fn select<T: Copy>(items: &[(Variable, T)], wanted: Variable) -> impl Iterator<Item = T> + '_ {
    items.iter().filter(move |(variable, _)| *variable == wanted).map(|&(_, item)| item)
}

impl<'a, 'c> FormatState<'a, 'c> {
    #[inline]
    pub(super) fn new(op: &'a mut NewOp<'c>, schema: &'c OpSchema) -> Self {
        Self {
            op,
            schema,
            operands: SmallVec::new(),
            types: SmallVec::new(),
            list_starts: SmallVec::new(),
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    #[inline]
    pub fn add_operand(&mut self, variable: Variable, operand: ValueRef) {
        self.operands.push((variable, operand));
    }

    #[inline]
    pub fn add_type(&mut self, variable: Variable, ty: Type) {
        self.types.push((variable, ty));
    }

    pub fn add_types(&mut self, variable: Variable, types: &[Type]) {
        types.iter().for_each(|&ty| self.add_type(variable, ty));
    }

    pub fn add_region(&mut self, variable: Variable, region: Region) {
        self.regions.push((variable, region));
    }

    pub fn add_successor(&mut self, variable: Variable, block: Block) {
        self.successors.push((variable, block));
    }

    #[inline]
    pub fn set_attr(&mut self, variable: Variable, value: Attr) {
        let Variable::Attr(slot) = variable else { panic!("the variable is not an attribute") };
        self.op.slots[usize::from(slot)] = Some(value);
    }

    #[inline]
    pub fn operands(&self, variable: Variable) -> ValueRefs {
        select(&self.operands, variable).collect()
    }

    /// The types read for an operand or a result, or the type of an attribute.
    #[inline]
    pub fn types(&self, variable: Variable) -> Types {
        match variable {
            Variable::Attr(slot) => {
                self.op.slots[usize::from(slot)].and_then(|attr| self.op.cx.attr_type(attr)).into_iter().collect()
            }
            _ => select(&self.types, variable).collect(),
        }
    }

    #[inline]
    pub(super) fn group(&self, variable: Variable) -> Option<&'c ValueGroup> {
        match variable {
            Variable::Operand(index) => Some(&self.schema.operands[usize::from(index)]),
            Variable::Result(index) => Some(&self.schema.results[usize::from(index)]),
            _ => None,
        }
    }
}

impl<'c> Parser<'c> {
    #[inline]
    pub(super) fn finish_format(&mut self, state: &mut FormatState<'_, 'c>, format: &Format) -> Result {
        for (variable, source) in &format.implied_types {
            self.imply_types(state, *variable, source)?;
        }
        let schema = state.schema;
        for variable in (0..schema.results.len() as u8).map(Variable::Result).chain([Variable::AllResults]) {
            select(&state.types, variable).for_each(|ty| state.op.result_types.push(ty));
        }
        if let Some(slot) =
            state.op.info.has(Trait::AttrSizedResultSegments).then(|| state.op.info.slot(RESULT_SEGMENTS)).flatten()
        {
            let sizes: Vec<_> = (0..schema.results.len() as u8)
                .map(|index| state.types(Variable::Result(index)).len() as i64)
                .collect();
            state.op.slots[slot] = Some(self.cx.int_array_attr(Type::I32, &sizes));
        }
        self.resolve_operands(state)?;
        for (index, declared) in schema.regions.iter().enumerate() {
            let before = state.op.regions.len();
            state.op.regions.extend(select(&state.regions, Variable::Region(index as u8)));
            if state.op.regions.len() == before && !declared.variadic {
                state.op.regions.push(self.ir.create_region());
            }
        }
        for index in 0..schema.successors.len() as u8 {
            state.op.successors.extend(select(&state.successors, Variable::Successor(index)));
        }
        if format.infers_results { self.infer_results(state.op) } else { Ok(()) }
    }

    /// Sets the result types by the op's `infer_results` hook.
    pub fn infer_results(&self, op: &mut NewOp) -> Result {
        let infer = op.info.hooks.get::<InferResults>().expect("the op infers its results").0;
        op.result_types = infer(&self.ir, op).map_err(|reason| match reason.as_str() {
            "" => self.fail(op.loc.span, "failed to infer returned types"),
            _ => self.error(self.rule, op.loc.span, reason),
        })?;
        Ok(())
    }

    #[inline]
    fn imply_types(&self, state: &mut FormatState, variable: Variable, source: &TypeSource) -> Result {
        let ty = match source {
            TypeSource::Fixed(literal) => literal.ty(self.cx),
            TypeSource::SameAs(from @ Variable::Attr(_)) => state.types(*from).first().copied().unwrap_or(Type::NONE),
            TypeSource::SameAs(from) => select(&state.types, *from).next().unwrap_or(Type::NONE),
            TypeSource::Derived(from, derivation) => return self.derive_types(state, variable, *from, derivation),
        };
        let is_list = matches!(variable, Variable::Operand(index) if state.schema.operands[usize::from(index)].arity != Arity::One);
        let count = if is_list { select(&state.operands, variable).count() } else { 1 };
        (0..count).for_each(|_| state.add_type(variable, ty));
        Ok(())
    }

    fn derive_types(
        &self,
        state: &mut FormatState,
        variable: Variable,
        from: Variable,
        derivation: &Derivation,
    ) -> Result {
        let (cx, dialect) = (self.cx, self.cx.dialect_of(state.op.info).expect("a registered op has a dialect"));
        let Some(&source) = state.types(from).first() else { return Ok(()) };
        if let Some(ValueGroup { name, constraint, .. }) =
            state.group(from).filter(|group| !group.constraint.test.accepts(cx, dialect, source))
        {
            return Err(self.fail(
                state.op.loc.span,
                format!("'{name}' must be {}, but got '{}'", constraint.summary, cx.show(source)),
            ));
        }
        let is_absent = state.group(variable).is_some_and(|group| group.arity == Arity::Optional)
            && state.operands(variable).is_empty();
        if !is_absent {
            state.add_types(variable, &derivation.apply(cx, dialect, source));
        }
        Ok(())
    }

    #[inline]
    fn resolve_operands(&mut self, state: &mut FormatState) -> Result {
        let groups = (0..state.schema.operands.len() as u8).map(Variable::Operand);
        let start =
            |state: &FormatState, variable| select(&state.list_starts, variable).next().unwrap_or(state.op.loc.span);
        if state.op.info.has(Trait::AttrSizedOperandSegments) {
            state.op.set_operand_segments(groups.clone().map(|group| select(&state.operands, group).count()));
        }
        let is_whole = |variable: Variable| variable == Variable::AllOperands;
        if state.types.iter().any(|each| is_whole(each.0)) || state.operands.iter().any(|each| is_whole(each.0)) {
            let variables = groups.chain([Variable::AllOperands]);
            let names: ValueRefs = variables.clone().flat_map(|variable| select(&state.operands, variable)).collect();
            let types: Types = variables.flat_map(|variable| select(&state.types, variable)).collect();
            let start = start(state, Variable::AllOperands);
            return self.add_typed_operands(state.op, &names, &types, start);
        }
        // Most formats give single operands in their order, and their types in the same order.
        let mut types = state.types.iter().filter(|each| matches!(each.0, Variable::Operand(_)));
        if state.operands.iter().map(|each| each.0).eq(groups.clone())
            && types.clone().map(|each| each.0).eq(groups.clone())
        {
            for (&(_, name), &(_, ty)) in state.operands.iter().zip(&mut types) {
                state.op.operands.push(self.resolve(name, ty)?);
            }
            return Ok(());
        }
        for group in groups {
            if select(&state.operands, group).count() != select(&state.types, group).count() {
                let (names, types, start) = (state.operands(group), state.types(group), start(state, group));
                return self.add_typed_operands(state.op, &names, &types, start);
            }
            for (name, ty) in select(&state.operands, group).zip(select(&state.types, group)) {
                state.op.operands.push(self.resolve(name, ty)?);
            }
        }
        Ok(())
    }
}
