use irlab_builder::rules::NEEDS_RUST;
use irlab_builder::structure::{self, Misfit};
use irlab_builder::{add_trait, arrange_attrs, check_counts, format, group, variable};
use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, Span};
use irlab_tablegen::{Record, Value};

use crate::attr_constraints::ImportedAttr;
use crate::customs::written;
use crate::importer::Importer;
use crate::traits::{add_effect, flattened};
use crate::type_constraints::{gap_for_record, gap_for_unknown};

/// An operand, an attribute or a result as it is declared.
pub struct Declared<'r> {
    pub name: String,
    /// Without `Arg` or `Res` around it.
    pub constraint: &'r Value,
    pub record: Option<Record<'r>>,
    decorators: Vec<Record<'r>>,
}

impl Declared<'_> {
    fn is_a(&self, class: &str) -> bool {
        self.record.is_some_and(|record| record.is_a(class))
    }

    /// What is not defined is taken for an attribute if its name says so.
    pub fn is_attr(&self) -> bool {
        match (self.constraint, self.record) {
            (Value::Unknown(name), _) => name.contains("Attr"),
            (_, Some(record)) if record.unknown_classes().any(|class| class.contains("Attr")) => true,
            _ => self.is_a("AttrConstraint") || self.is_a("PropConstraint"),
        }
    }
}

/// The entries of a field such as `arguments`. Nothing if those are not known.
pub fn declared<'r>(op: Record<'r>, field: &str) -> Option<Vec<Declared<'r>>> {
    let entries = op.dag(field)?.arguments.iter().enumerate().map(|(index, (value, name))| {
        let wrapper = op.records.record(value).filter(|record| record.is_a("OpVariable"));
        let constraint = wrapper.map_or(value, |wrapper| wrapper.get("constraint"));
        Declared {
            name: name.as_deref().map_or_else(|| format!("{field} {index}"), Into::into),
            constraint,
            record: op.records.record(constraint),
            decorators: wrapper.into_iter().flat_map(|wrapper| wrapper.records("decorators")).collect(),
        }
    });
    Some(entries.filter(|entry| !entry.is_a("DerivedAttr")).collect())
}

fn description(op: Record) -> String {
    let paragraph = op.text("description").trim().split("\n\n").next().unwrap_or_default();
    let words: Vec<_> = paragraph.split_whitespace().take(120).collect();
    format!("{}\n{}", op.text("summary").trim(), words.join(" ")).trim().into()
}

impl<'r> Importer<'r> {
    pub fn op(&mut self, op: Record<'r>) {
        let mnemonic = op.text("opName");
        if self.dialect().ops.contains_key(mnemonic) {
            return;
        }
        match self.op_schema_of(op) {
            Ok(schema) => {
                if schema.has_foreign_syntax {
                    self.note_cpp();
                }
                self.dialect().ops.insert(mnemonic.into(), schema);
            }
            Err(complaint) => {
                self.note_cpp();
                self.leave_out(op, format!("`{}` is left out, because it {complaint}", op.name()));
            }
        }
    }

    fn op_schema_of(&mut self, op: Record<'r>) -> Result<OpSchema, &'static str> {
        let [arguments, results, regions, successors] = ["arguments", "results", "regions", "successors"]
            .map(|field| declared(op, field).ok_or("has parts that are not defined"));
        let (arguments, results) = (arguments?, results?);
        let mut schema = OpSchema { description: description(op), ..OpSchema::default() };
        if op.flag("hasVerifier") || op.flag("hasRegionVerifier") {
            schema.gaps.push("its C++ verifier".into());
        }
        let (traits, unknown_traits) = flattened(op, &self.budget);
        for &record in &traits {
            self.add_op_trait(op, record, &mut schema);
        }
        schema.gaps.extend(
            unknown_traits.into_iter().chain(op.unknown_classes()).map(|name| format!("the definition of {name}")),
        );
        let foreign_attrs = self.add_attrs(&arguments, &mut schema);
        for operand in arguments.iter().filter(|argument| !argument.is_attr()) {
            self.add_values(operand, false, &mut schema);
        }
        for result in &results {
            self.add_values(result, true, &mut schema);
        }
        add_regions_and_successors(&regions?, &successors?, &mut schema);
        check_counts(&schema, Span::NOWHERE).map_err(|_| "has more than 64 parts of one kind")?;
        for &record in traits.iter().filter(|record| record.is_a("PredTrait")) {
            self.add_predicate(op, record, &mut schema);
        }
        self.add_implied_traits(op, &traits, &mut schema);
        while let Some(Misfit { complaint, blamed }) =
            structure::misfit(op.text("opName"), &schema, &self.dialect().name)
        {
            let blamed = blamed.ok_or(complaint)?;
            schema.traits.retain(|&marker| marker != blamed);
            if ![Trait::ReturnLike, Trait::ConstantLike, Trait::Commutative].contains(&blamed) {
                schema.gaps.push(format!("the trait {blamed:?}"));
            }
        }
        let unspaced: String = op.text("assemblyFormat").split_whitespace().collect();
        for each in arguments.iter().chain(&results).filter(|each| !each.is_attr()) {
            if unspaced.contains(&format!("qualified(type(${}))", each.name)) {
                read_as_any_type(&mut schema, &each.name);
            } else if unspaced.contains(&format!("type(${})", each.name)) {
                schema.has_foreign_syntax |= each.record.is_some_and(|record| self.is_read_by_cpp(record));
            }
        }
        self.add_format(op, &foreign_attrs, &mut schema);
        Ok(schema)
    }

    /// Gives the names of those that a format would write in a way that is not known.
    fn add_attrs(&mut self, arguments: &[Declared<'r>], schema: &mut OpSchema) -> Vec<String> {
        let mut foreign = Vec::new();
        for argument in arguments.iter().filter(|argument| argument.is_attr()) {
            let ImportedAttr { slot, gap, has_foreign_syntax } = match argument.record {
                Some(property) if property.is_a("PropConstraint") => self.op_property(&argument.name, property),
                Some(attr) => self.op_attr(&argument.name, attr),
                None => {
                    let constraint =
                        AttrConstraint { summary: "any attribute".into(), test: AttrTest::Class(AttrClass::Any) };
                    let slot = AttrSlot { name: argument.name.clone(), constraint, presence: Presence::Optional };
                    ImportedAttr { slot, gap: Some(gap_for_unknown(argument.constraint)), has_foreign_syntax: true }
                }
            };
            foreign.extend(has_foreign_syntax.then(|| slot.name.clone()));
            schema.gaps.extend(gap);
            schema.attrs.push(slot);
        }
        arrange_attrs(schema);
        foreign
    }

    fn add_values(&mut self, declared: &Declared, is_result: bool, schema: &mut OpSchema) {
        let (constraint, gap) = self.type_constraint(declared.constraint);
        schema.gaps.extend(gap);
        let sizes = declared
            .record
            .and_then(|record| variable(schema, record.get("segmentAttrName").as_str()?, Span::NOWHERE).ok());
        let arity = match sizes {
            Some(Variable::Attr(slot)) if !is_result => Arity::Nested(slot),
            _ if declared.is_a("Variadic") => Arity::Variadic,
            _ if declared.is_a("Optional") => Arity::Optional,
            _ => Arity::One,
        };
        let groups = if is_result { &mut schema.results } else { &mut schema.operands };
        let place =
            if is_result { Variable::Result(groups.len() as u8) } else { Variable::Operand(groups.len() as u8) };
        groups.push(ValueGroup { name: declared.name.clone(), arity, constraint });
        for &effect in declared.decorators.iter().filter(|decorator| decorator.is_a("SideEffect")) {
            add_effect(schema, effect, Some(place));
        }
    }

    /// What `mlir-tblgen` adds by itself, and what C++ most likely says.
    fn add_implied_traits(&mut self, op: Record, traits: &[Record], schema: &mut OpSchema) {
        if schema.regions.is_empty() {
            schema.terminator = None;
            schema.traits.retain(|&marker| marker != Trait::ImplicitTerminator);
        }
        let interface = |name: &str| traits.iter().find(|record| record.text("cppInterfaceName") == name);
        let are_single =
            |groups: &[ValueGroup]| !groups.is_empty() && groups.iter().all(|group| group.arity == Arity::One);
        let has_named_results =
            schema.results.len() > 1 && schema.results.iter().all(|group| !group.name.contains(' '));
        if has_named_results && interface("OpAsmOpInterface").is_none() {
            add_trait(schema, Trait::NamedResults);
        }
        if schema.traits.contains(&Trait::SameOperandsAndResultType)
            && interface("InferTypeOpInterface").is_none()
            && are_single(&schema.operands)
            && are_single(&schema.results)
        {
            add_trait(schema, Trait::InferredResults);
        }
        // C++ may list more effects than the definition does.
        if interface("MemoryEffectOpInterface").is_some() {
            schema.traits.retain(|&marker| marker != Trait::KnownEffects);
        }
        let has_single_blocks = schema.traits.contains(&Trait::SingleBlock)
            || schema.regions.iter().all(|region| region.blocks == BlockCount::One);
        if interface("RegionKindInterface").is_some() && has_single_blocks {
            add_trait(schema, Trait::GraphRegions);
        }
        let name_is_required =
            schema.attrs.iter().any(|attr| attr.name == "sym_name" && matches!(attr.presence, Presence::Required));
        if !name_is_required && let Some(symbol) = schema.traits.iter_mut().find(|marker| **marker == Trait::Symbol) {
            *symbol = Trait::OptionalSymbol;
        }
        let overridden = interface("OpAsmOpInterface").map_or(&[][..], |record| record.list("alwaysOverriddenMethods"));
        if overridden.contains(&"getDefaultDialect".into())
            || op.text("extraClassDeclaration").contains("getDefaultDialect")
        {
            schema.default_dialect = self.dialect().name.clone();
        }
    }

    fn add_format(&mut self, op: Record, foreign_attrs: &[String], schema: &mut OpSchema) {
        let text = match op.get("assemblyFormat") {
            Value::Unset => return schema.has_foreign_syntax |= op.flag("hasCustomAssemblyFormat"),
            other => other.as_str().unwrap_or_default(),
        };
        self.budget.spend(4 * text.len());
        let dialect = self.dialect();
        let directive = &mut |name: &str, arguments: &[Element], span: Span| match (name, arguments) {
            ("DynamicIndexList", &[Element::Variable(values), Element::Variable(Variable::Attr(slot))])
                if group(schema, values).is_some_and(|group| group.arity == Arity::Variadic)
                    && is_list_of_sizes(&schema.attrs[usize::from(slot)]) =>
            {
                Ok(dialect.hook(None, "directive::index_list"))
            }
            _ => Err(Diagnostic::error(&NEEDS_RUST, span, "this directive is written in C++")),
        };
        let format = format::of_op(written(text), schema, false, directive).ok();
        let spells = |format: &Format, name: &String| matches!(variable(schema, name, Span::NOWHERE), Ok(Variable::Attr(slot)) if format.spelled_attrs >> slot & 1 == 1);
        let has_lists_of_lists = schema.operands.iter().any(|group| matches!(group.arity, Arity::Nested(_)));
        let is_known = |format: &Format| {
            !schema.has_foreign_syntax && !has_lists_of_lists && !foreign_attrs.iter().any(|name| spells(format, name))
        };
        schema.format = format.filter(is_known);
        schema.has_foreign_syntax = schema.format.is_none();
    }
}

fn read_as_any_type(schema: &mut OpSchema, name: &str) {
    for group in schema.operands.iter_mut().chain(&mut schema.results).filter(|group| group.name == name) {
        if let TypeTest::AllOf(tests) = &mut group.constraint.test {
            tests.retain(|test| !matches!(test, TypeTest::ReadAs(..)));
        }
    }
}

fn is_list_of_sizes(slot: &AttrSlot) -> bool {
    matches!(slot.constraint.test.base(), AttrTest::Typed(AttrClass::DenseArray, element)
        if element.only_type().is_some_and(|ty| ty.text == "i64"))
}

fn add_regions_and_successors(regions: &[Declared], successors: &[Declared], schema: &mut OpSchema) {
    for region in regions {
        let blocks = match region.record.map(|record| record.text("summary")) {
            Some("any region") => BlockCount::Any,
            Some("region with 1 blocks") => BlockCount::One,
            Some("region with at most 1 blocks") => BlockCount::AtMostOne,
            Some("region with at least 1 blocks") => BlockCount::AtLeastOne,
            _ => {
                schema.gaps.push(region.record.map_or_else(|| gap_for_unknown(region.constraint), gap_for_record));
                BlockCount::Any
            }
        };
        schema.regions.push(RegionSchema {
            name: region.name.clone(),
            variadic: region.is_a("VariadicRegion"),
            blocks,
        });
    }
    for successor in successors {
        let (name, variadic) = (successor.name.clone(), successor.is_a("VariadicSuccessor"));
        schema.successors.push(SuccessorSchema { name, variadic, operands: None });
    }
}
