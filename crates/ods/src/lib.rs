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
use irlab_tablegen::{Evaluation, Problem, Records, Strictness};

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
        let file = &sources[dialect.span().file as usize];
        if !file.is_library && !file.name.replace('\\', "/").contains("mlir/Dialect/") {
            built_in.hide_dialect(dialect.text("name"));
        }
    }
    let definitions = match error {
        Some(error) => Err(Box::new(error)),
        None => {
            let mut importer = Importer::new(&records, &built_in, !warnings.is_empty());
            importer.catalog.included_dialects = included_dialects;
            importer.run(&mut warnings)
        }
    };
    let mut problems: Vec<_> =
        warnings.into_iter().map(|warning| problems::diagnostic(&sources, warning, false)).collect();
    let definitions =
        definitions.map_err(|error| problems.insert(0, problems::diagnostic(&sources, *error, true))).ok();
    Imported { definitions, native_properties: storage::native_properties(&records), problems }
}

/// The same for records that have been evaluated without a problem.
pub fn import_records(
    records: &Records,
    built_in: &Context,
    warnings: &mut Vec<Problem>,
) -> Result<Definitions, Box<Problem>> {
    Importer::new(records, built_in, false).run(warnings)
}
