//! Imports dialects and rewrite rules from TableGen files, as MLIR's ODS and DRR define them. What needs C++ becomes a
//! *gap* in its definition, and never an error. `docs/tablegen.md` says what is understood.

mod attr_constraints;
mod built_in_ops;
mod catalog;
mod cpp;
mod customs;
mod enums;
mod importer;
mod library;
mod literals;
mod ops;
mod predicates;
mod problems;
mod rewrites;
mod storage;
mod traits;
mod type_constraints;

use irlab_builder::Definitions;
use irlab_ir::{Context, Error};
pub use irlab_tablegen::File;
use irlab_tablegen::{Evaluation, Problem, ProblemKind, Record, Records, Sources, Strictness};

use crate::importer::Importer;
use crate::library::WithLibrary;
pub use crate::ops::{Declared, declared};
pub use crate::storage::{NativeProperties, Storage};

/// Gives the file that `include "path"` stands for in another file, if the user has it.
pub type FindInclude<'a> = &'a mut dyn FnMut(&str, &File) -> Option<File>;

pub struct Imported {
    /// Missing after an error.
    pub definitions: Option<Definitions>,
    pub native_properties: NativeProperties,
    /// Each with the file that its places are in.
    pub problems: Vec<(File, Error)>,
}

/// `built_in` has the dialects that exist already, and rewrite rules can name their ops.
/// Not inlined, so that the page can download it later.
#[inline(never)]
pub fn import(mut roots: Vec<File>, find: FindInclude, mut built_in: Context) -> Imported {
    let mut includes = WithLibrary::new(find, &roots, &built_in);
    roots.splice(..0, includes.library());
    let Evaluation { records, sources, mut warnings, error } =
        irlab_tablegen::evaluate(roots, &mut includes, Strictness::Lenient);
    let included_dialects = includes.unread_dialects;
    // MLIR's own files describe the built-in dialects. Any other file that uses such a name means a dialect of its own.
    for dialect in records.all().filter(|record| record.is_a("Dialect")) {
        if is_users_own(&sources, dialect) {
            built_in.hide_dialect(dialect.text("name"));
        }
    }
    let definitions = match error {
        Some(error) => Err(Box::new(error)),
        None => {
            let mut importer = Importer::new(&records, &built_in, !warnings.is_empty());
            importer.catalog.included_dialects = included_dialects;
            importer.run(&mut warnings).map(|definitions| with_unchecked_attrs(definitions, &records))
        }
    };
    warnings.extend(homeless_ops(&records, &sources, &built_in));
    let mut problems: Vec<_> =
        warnings.into_iter().map(|warning| problems::diagnostic(&sources, warning, false)).collect();
    let definitions =
        definitions.map_err(|error| problems.insert(0, problems::diagnostic(&sources, *error, true))).ok();
    Imported { definitions, native_properties: storage::native_properties(&records), problems }
}

fn is_users_own(sources: &Sources, record: Record) -> bool {
    let file = &sources[record.span().file as usize];
    !file.is_library && !file.name.replace('\\', "/").contains("mlir/Dialect/")
}

/// One warning for all the user's ops that have no dialect to join, such as extensions of `transform`.
fn homeless_ops(records: &Records, sources: &Sources, built_in: &Context) -> Option<Problem> {
    let has_home =
        |op: Record| op.record("opDialect").is_some_and(|home| catalog::can_load(built_in, home.text("name")));
    let mut ops = records.all().filter(|&op| op.is_a("Op") && !has_home(op) && is_users_own(sources, op));
    let first = ops.next()?;
    let subject = match ops.count() {
        0 => format!("`{}` is", first.name()),
        others => format!("`{}` and {others} more are", first.name()),
    };
    let message =
        format!("{subject} left out, because irlab cannot add an op to a dialect that is built in or missing");
    Some(*ProblemKind::Unsupported.at(first.span(), message))
}

/// An op that has an attribute with the prefix of a dialect which verifies those in C++ is only partly checked.
fn with_unchecked_attrs(mut definitions: Definitions, records: &Records) -> Definitions {
    const FLAGS: [&str; 3] = ["hasOperationAttrVerify", "hasRegionArgAttrVerify", "hasRegionResultAttrVerify"];
    for record in records.all().filter(|record| record.is_a("Dialect") && FLAGS.iter().any(|flag| record.flag(flag))) {
        if let Some(dialect) = definitions.dialects.iter_mut().find(|dialect| dialect.name == record.text("name")) {
            let hook = dialect.hook(None, "attrs::unchecked");
            dialect.schema.hooks.push(hook);
        }
    }
    definitions
}

/// The same for records that have been evaluated without a problem.
pub fn import_records(
    records: &Records,
    built_in: &Context,
    warnings: &mut Vec<Problem>,
) -> Result<Definitions, Box<Problem>> {
    Importer::new(records, built_in, false).run(warnings)
}
