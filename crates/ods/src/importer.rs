use irlab_builder::{Definitions, DialectBuilder};
use irlab_ir::schema::{OpSchema, TypeConstraint};
use irlab_ir::{Context, HashMap};
use irlab_tablegen::{Problem, ProblemKind, Record, RecordId, Records};

use crate::catalog::{Catalog, can_load};
use crate::cpp::Budget;

const MOST_DIALECTS: usize = 100;
const MOST_WARNINGS: usize = 50;

/// Something that was imported, and why it is not all that the real definition says.
pub type WithGap<T> = (T, Option<String>);

pub struct Importer<'r> {
    pub records: &'r Records,
    pub built_in: &'r Context,
    pub catalog: Catalog<'r>,
    pub dialects: Vec<DialectBuilder>,
    /// The place of the dialect that is being added to. It takes the enums that have no dialect of their own.
    pub current: usize,
    pub type_constraints: HashMap<RecordId, WithGap<TypeConstraint>>,
    /// By the enums' full names: the record of each.
    pub enums: HashMap<String, Record<'r>>,
    pub budget: Budget,
    pub warnings: Vec<Problem>,
    /// Some of the definitions could not be read, so that any dialect may lack something.
    lacks_definitions: bool,
}

impl<'r> Importer<'r> {
    pub fn new(records: &'r Records, built_in: &'r Context, lacks_definitions: bool) -> Self {
        let (dialects, type_constraints, enums, budget, warnings) = Default::default();
        let catalog = Catalog::new(records, built_in);
        Self {
            records,
            built_in,
            catalog,
            dialects,
            current: 0,
            type_constraints,
            enums,
            budget,
            warnings,
            lacks_definitions,
        }
    }

    pub fn run(mut self, warnings: &mut Vec<Problem>) -> Result<Definitions, Box<Problem>> {
        let mut rules = Vec::new();
        for class in ["AttrOrTypeDef", "Op", "Pattern"] {
            for record in self.records.all().filter(|record| record.is_a(class)) {
                match class {
                    "Pattern" => rules.extend(self.rewrite_rule(record)),
                    "Op" if self.enter(record.record("opDialect")) => self.op(record),
                    "AttrOrTypeDef" if self.enter(record.record("dialect")) => self.custom(record),
                    _ => {}
                }
                if self.budget.is_spent() || self.dialects.len() > MOST_DIALECTS {
                    let message =
                        "the definitions are too large once their constraints are expanded, or have over 100 dialects";
                    return Err(ProblemKind::Limit.at(record.span(), message));
                }
            }
        }
        for dialect in &mut self.dialects {
            let is_partial = dialect.schema.is_partial || dialect.ops.is_empty();
            (dialect.schema.is_partial, dialect.schema.allows_unknown_ops) = (is_partial, is_partial);
        }
        warnings.extend(self.warnings.into_iter().take(MOST_WARNINGS));
        Ok(Definitions { dialects: self.dialects, rules })
    }

    /// Makes the dialect the current one, unless it is built in.
    fn enter(&mut self, dialect: Option<Record>) -> bool {
        let Some(dialect) = dialect else { return false };
        let name = dialect.text("name");
        if !can_load(self.built_in, name) {
            return false;
        }
        self.current = self.dialects.iter().position(|known| known.name == name).unwrap_or(self.dialects.len());
        if self.current == self.dialects.len() {
            self.dialects.push(DialectBuilder::new(name));
            let has_cpp = dialect.flag("isExtensible") || !dialect.text("extraClassDeclaration").trim().is_empty();
            self.dialect().schema.is_partial = has_cpp || self.lacks_definitions;
        }
        true
    }

    pub fn dialect(&mut self) -> &mut DialectBuilder {
        &mut self.dialects[self.current]
    }

    /// A dialect that has syntax in C++ is a large one, and may have more ops, types and attributes than its files show.
    pub fn note_cpp(&mut self) {
        self.dialect().schema.is_partial = true;
    }

    pub fn leave_out(&mut self, record: Record, message: String) {
        self.warnings.push(*ProblemKind::Unsupported.at(record.span(), message));
    }

    /// Of an op that has been imported, or is built in.
    pub fn op_schema(&self, name: &str) -> Option<&OpSchema> {
        let (dialect, mnemonic) = name.split_once('.')?;
        match self.dialects.iter().find(|each| each.name == dialect) {
            Some(loaded) => loaded.ops.get(mnemonic),
            None => self.built_in.op_info(name).schema.as_ref(),
        }
    }
}
