//! `Pat` and `Pattern`.

use irlab_builder::{Symbols, group, variable};
use irlab_ir::Span;
use irlab_ir::schema::*;
use irlab_tablegen::{Dag, Record, Value};

use crate::built_in_ops::argument_order;
use crate::catalog::op_name;
use crate::cpp::Meaning;
use crate::importer::Importer;
use crate::ops::declared;
use crate::predicates;

/// Else the end of a sentence that starts "it is left out, because it".
type Outcome<T> = Result<T, String>;

type Entry = (Value, Option<std::rc::Rc<str>>);

impl<'r> Importer<'r> {
    pub fn rewrite_rule(&mut self, record: Record<'r>) -> Option<RewriteRule> {
        let name = if record.is_anonymous() { "an unnamed rule" } else { record.name() };
        let mut reader = Reader { importer: self, symbols: Symbols::default(), op_count: 0, size: 0 };
        let rule = reader.rule(record, name);
        let subject = if record.is_anonymous() { name.into() } else { format!("the rule `{name}`") };
        rule.map_err(|why| self.leave_out(record, format!("{subject} is left out, because it {why}"))).ok()
    }
}

struct Reader<'i, 'r> {
    importer: &'i mut Importer<'r>,
    symbols: Symbols,
    /// In the source pattern.
    op_count: i64,
    size: usize,
}

/// An op that a pattern names, with its operands and attributes in the order of their declaration.
struct Named {
    name: String,
    schema: OpSchema,
    order: Vec<Variable>,
}

impl<'r> Reader<'_, 'r> {
    fn record(&self, value: &Value) -> Option<Record<'r>> {
        self.importer.records.record(value)
    }

    fn directive(&self, dag: &Dag) -> &'r str {
        self.record(&dag.operator).map_or("", Record::name)
    }

    fn rule(&mut self, record: Record<'r>, name: &str) -> Outcome<RewriteRule> {
        let dags = |field: &str| {
            record.list(field).iter().map(|value| value.as_dag().ok_or("uses a name that is not defined"))
        };
        if !record.list("supplementalPatterns").is_empty() {
            return Err("has supplemental patterns".into());
        }
        let source = self.op_pattern(record.dag("sourcePattern").ok_or("has no source pattern")?)?;
        let conditions = dags("constraints").map(|dag| self.condition(dag?)).collect::<Outcome<_>>()?;
        let products = dags("resultPatterns").map(|dag| self.product_of_dag(dag?, None)).collect::<Outcome<_>>()?;
        let added = record.dag("benefitDelta").and_then(|dag| dag.arguments.first()?.0.as_int()).unwrap_or(0);
        let symbols = std::mem::take(&mut self.symbols).into_schema();
        Ok(RewriteRule {
            name: name.into(),
            source,
            conditions,
            products,
            symbols,
            benefit: self.op_count.saturating_add(added),
        })
    }

    fn named_op(&mut self, operator: &Value) -> Outcome<Named> {
        self.size += 1;
        let record = self.record(operator);
        let name = match (operator, record) {
            _ if self.size > 200 => return Err("names more than 200 ops".into()),
            (Value::Unknown(name), _) => {
                self.importer.catalog.op_of_record_name(name).ok_or(format!("names `{name}`, which is not defined"))?
            }
            (_, Some(record)) => op_name(record).ok_or("calls C++")?,
            _ => return Err("has a dag that is no op".into()),
        };
        let schema =
            self.importer.op_schema(&name).ok_or(format!("names `{name}`, which irlab does not have"))?.clone();
        self.importer.budget.spend(irlab_builder::encoded_size(&schema));
        let order = match record.and_then(|record| declared(record, "arguments")) {
            Some(arguments) => {
                let mut operands = (0..schema.operands.len() as u8).map(Variable::Operand);
                let part = |argument: &crate::ops::Declared| match argument.is_attr() {
                    true => variable(&schema, &argument.name, Span::NOWHERE)
                        .ok()
                        .filter(|found| matches!(found, Variable::Attr(_))),
                    false => operands.next(),
                };
                arguments
                    .iter()
                    .map(part)
                    .collect::<Option<_>>()
                    .ok_or(format!("gives `{name}` other parts than irlab does"))?
            }
            None => argument_order(&name, &schema),
        };
        Ok(Named { name, schema, order })
    }

    /// Attributes that are optional may be left off at the end.
    fn check_count(op: &Named, count: usize) -> Outcome<()> {
        let is_optional = |part: &Variable| matches!(*part, Variable::Attr(slot) if !matches!(op.schema.attrs[usize::from(slot)].presence, Presence::Required));
        match op.order.get(count..) {
            Some(rest) if rest.iter().all(is_optional) => Ok(()),
            _ => Err(format!("gives `{}` {count} arguments, and not {}", op.name, op.order.len())),
        }
    }

    fn bind(&mut self, name: Option<&str>, schema: &OpSchema, part: Variable) -> Outcome<Option<Variable>> {
        let name = name.filter(|&name| name != "_");
        name.map(|name| self.symbols.bind(name, schema, part).map_err(String::from)).transpose()
    }

    fn op_pattern(&mut self, dag: &Dag) -> Outcome<OpPattern> {
        let op = self.named_op(&dag.operator)?;
        self.op_count += 1;
        let (mut entries, mut commutes) = (Vec::new(), Vec::new());
        for entry in &dag.arguments {
            match entry.0.as_dag().filter(|inner| self.directive(inner) == "either" && inner.arguments.len() == 2) {
                Some(pair) => {
                    commutes.push(entries.len());
                    entries.extend(&pair.arguments);
                }
                None => entries.push(entry),
            }
        }
        Self::check_count(&op, entries.len())?;
        if commutes
            .iter()
            .any(|&first| op.order[first..first + 2].iter().any(|part| group(&op.schema, *part).is_none()))
        {
            return Err("has `either` around an attribute".into());
        }
        let binds = self.bind(dag.name.as_deref(), &op.schema, Variable::AllResults)?;
        let mut arguments = Vec::new();
        for (entry, &part) in entries.into_iter().zip(&op.order) {
            arguments.push((part, self.argument_pattern(entry, &op.schema, part)?));
        }
        Ok(OpPattern { op: op.name, binds, arguments, commutes })
    }

    fn argument_pattern(
        &mut self,
        (value, name): &Entry,
        schema: &OpSchema,
        part: Variable,
    ) -> Outcome<ArgumentPattern> {
        let is_attr = matches!(part, Variable::Attr(_));
        let mut binds = self.bind(name.as_deref(), schema, part)?;
        let test = match value {
            Value::Unset => ArgumentTest::Any,
            Value::Dag(dag) if !is_attr => match (self.directive(dag), &dag.arguments[..]) {
                ("variadic", items) => {
                    binds = self.bind(dag.name.as_deref(), schema, part)?.or(binds);
                    ArgumentTest::List(
                        items.iter().map(|item| self.argument_pattern(item, schema, part)).collect::<Outcome<_>>()?,
                    )
                }
                ("ConstantLikeMatcher", [entry]) => {
                    let holder = self.named_op(&Value::Unknown("Arith_ConstantOp".into()))?.schema;
                    ArgumentTest::Constant(self.argument_pattern(entry, &holder, Variable::Attr(0))?.into())
                }
                _ => ArgumentTest::Op(self.op_pattern(dag)?),
            },
            _ => ArgumentTest::Holds(self.constraint_on_argument(value, schema, part)?),
        };
        Ok(ArgumentPattern { binds, test })
    }

    fn constraint_on_argument(&mut self, value: &Value, schema: &OpSchema, part: Variable) -> Outcome<Condition> {
        let record = self.record(value).filter(|record| record.is_a("Constraint") || record.is_a("EnumCase"));
        let record = record.ok_or("has an argument that is no constraint, or is not defined")?;
        let summary = record.text("summary").to_string();
        if let Some(constant) = self.constant(record, schema, part) {
            return Ok(Condition {
                summary,
                term: Term::apply(Operation::Equal, [Term::Subject, Term::Attr(constant?)]),
            });
        }
        let no_parts = OpSchema::default();
        let mut translator = self.importer.translator("", &no_parts);
        let term = match record.name() {
            "IsNullAttr" => Term::apply(Operation::Equal, [Term::Subject, Term::Absent]),
            _ => predicates::condition(&mut translator, record),
        };
        if translator.has_gap {
            Err(format!("has the constraint \"{summary}\", which needs C++"))
        } else {
            Ok(Condition { summary, term })
        }
    }

    /// The attribute that a `ConstantAttr` or a case of an enum stands for. Nothing for any other record.
    fn constant(&mut self, record: Record<'r>, schema: &OpSchema, part: Variable) -> Option<Outcome<Literal>> {
        let Variable::Attr(slot) = part else { return None };
        let of_slot = &schema.attrs[usize::from(slot)].constraint.test;
        let literal = if record.is_a("ConstantAttr") {
            let (text, own) = (record.text("value"), record.record("attr").filter(|attr| !attr.is_a("EnumInfo")));
            let own = own.and_then(|attr| self.importer.storage(attr));
            own.and_then(|test| self.importer.literal(&test, text)).or_else(|| self.importer.literal(of_slot, text))
        } else if record.is_a("EnumCase") {
            self.importer.literal(of_slot, record.text("symbol"))
        } else {
            return None;
        };
        Some(literal.ok_or("has a constant that is written in C++".into()))
    }

    fn symbol(&self, name: &str) -> Outcome<Product> {
        let (whole, index) =
            name.rsplit_once("__").and_then(|(whole, digits)| Some((whole, digits.parse().ok()?))).unzip();
        let found =
            self.symbols.find(name).map(|found| (found, None)).or_else(|| Some((self.symbols.find(whole?)?, index)));
        found
            .map(|(symbol, index)| Product::Symbol(symbol, index))
            .ok_or(format!("uses `${name}`, which it does not bind"))
    }

    /// C++ in which `$0`, `$1` and so on are the dag's arguments, and `$_self` is the name after its operator.
    fn translated(&self, dag: &Dag, translate: impl FnOnce(&mut crate::cpp::Translator) -> Term) -> Outcome<Term> {
        let meaning = |name: &str| match self.symbol(name)? {
            Product::Symbol(attr @ Variable::Attr(_), _) => Ok(Meaning::Term(Term::Part(Reading::Attr, attr))),
            Product::Symbol(values, None) => Ok(Meaning::Values(values)),
            _ => Err("has a constraint on one of several results".to_string()),
        };
        let mut translator = self.importer.translator("", self.symbols.schema());
        translator.variables.clear();
        for (index, (_, name)) in dag.arguments.iter().enumerate() {
            translator.variables.push((format!("${index}"), meaning(name.as_deref().unwrap_or_default())?, 0));
        }
        let is_on_type = self.record(&dag.operator).is_some_and(|record| record.is_a("TypeConstraint"));
        let first = dag.arguments.first().and_then(|(_, name)| name.as_deref());
        if let Some(name) = dag.name.as_deref().or(first) {
            let subject = match meaning(name)? {
                Meaning::Values(value) if is_on_type => Meaning::Term(Term::Part(Reading::Type, value)),
                other => other,
            };
            translator.variables.push(("$_self".into(), subject, 0));
        }
        let term = translate(&mut translator);
        if translator.has_gap { Err("calls C++".into()) } else { Ok(term) }
    }

    fn condition(&mut self, dag: &Dag) -> Outcome<Condition> {
        let constraint = self.record(&dag.operator).ok_or("has a constraint that is not defined")?;
        let term = self.translated(dag, |translator| predicates::condition(translator, constraint))?;
        let names = dag.name.iter().chain(dag.arguments.iter().filter_map(|(_, name)| name.as_ref()));
        let names: Vec<_> = names.map(|name| format!("${name}")).collect();
        let label = Some(constraint.text("summary")).filter(|summary| !summary.is_empty()).unwrap_or(constraint.name());
        Ok(Condition { summary: format!("{}: {label}", names.join(", ")), term })
    }

    /// `place` is the op and the part that the product is for.
    fn product(&mut self, (value, name): &Entry, place: (&OpSchema, Variable)) -> Outcome<Product> {
        match (value, name) {
            (Value::Dag(dag), _) => self.product_of_dag(dag, Some(place)),
            (_, Some(name)) => self.symbol(name),
            _ => match self.record(value).and_then(|record| self.constant(record, place.0, place.1)) {
                Some(literal) => Ok(Product::Computed(Term::Attr(literal?))),
                None => Err("has an argument that is no name, op or constant".into()),
            },
        }
    }

    fn product_of_dag(&mut self, dag: &Dag, place: Option<(&OpSchema, Variable)>) -> Outcome<Product> {
        match (self.directive(dag), &dag.arguments[..], place) {
            ("replaceWithValue", [(_, Some(name))], _) => return self.symbol(name),
            ("variadic", items, Some(place)) => {
                return items.iter().map(|item| self.product(item, place)).collect::<Outcome<_>>().map(Product::List);
            }
            _ => {}
        }
        let op = self.named_op(&dag.operator)?;
        if !op.schema.regions.is_empty() || !op.schema.successors.is_empty() {
            return Err(format!("makes `{}`, which has regions or successors", op.name));
        }
        let (mut entries, mut result_types) = (Vec::new(), Vec::new());
        for entry in &dag.arguments {
            match entry.0.as_dag().map(|inner| (self.directive(inner), inner)) {
                Some(("location", _)) => {}
                Some(("returnType", types)) => {
                    result_types = types.arguments.iter().map(|each| self.result_type(each)).collect::<Outcome<_>>()?;
                }
                _ => entries.push(entry),
            }
        }
        Self::check_count(&op, entries.len())?;
        let mut arguments = Vec::new();
        for (entry, &part) in entries.into_iter().zip(&op.order) {
            arguments.push((part, self.product(entry, (&op.schema, part))?));
        }
        let (name, index) = dag.name.as_deref().map(|name| name.split_once("__").unwrap_or((name, ""))).unzip();
        let binds = self.bind(name, &op.schema, Variable::AllResults)?;
        let result = index.and_then(|digits| digits.parse().ok());
        Ok(Product::Op(OpProduct { op: op.name, binds, arguments, result_types, result }))
    }

    /// An argument of `returnType`: a value whose type it is, or C++ that makes one.
    fn result_type(&self, (value, name): &Entry) -> Outcome<Term> {
        match (value, name) {
            (Value::Str(cpp), _) => self.translated(&Dag::default(), |translator| translator.value(cpp)),
            (Value::Dag(call), _) => {
                let cpp = self.record(&call.operator).map_or("", |record| record.text("expression"));
                self.translated(call, |translator| translator.value(cpp))
            }
            (_, Some(name)) if let Product::Symbol(values, None) = self.symbol(name)? => {
                Ok(Term::Part(Reading::Type, values))
            }
            _ => Err("has a `returnType` that is not understood".into()),
        }
    }
}
