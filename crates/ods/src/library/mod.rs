//! irlab's own version of the files that dialects include from `mlir/`. It has their public names, and is read whole
//! before the user's files, unless the real ones are at hand.

use irlab_ir::Context;
use irlab_tablegen::{File, Included, Includes};

use crate::FindInclude;

const FILES: [(&str, &str); 5] = [
    ("base.td", include_str!("base.td")),
    ("types.td", include_str!("types.td")),
    ("attrs.td", include_str!("attrs.td")),
    ("definitions.td", include_str!("definitions.td")),
    ("ops.td", include_str!("ops.td")),
];

const FOLDERS: [&str; 4] = ["mlir/IR/", "mlir/Interfaces/", "mlir/Pass/", "mlir/Rewrite/"];

/// The folders under `mlir/Dialect` that are not their dialect's name with capitals.
const DIALECT_FOLDERS: [(&str, &str); 10] = [
    ("ArmNeon", "arm_neon"),
    ("ArmSME", "arm_sme"),
    ("ArmSVE", "arm_sve"),
    ("ControlFlow", "cf"),
    ("LLVMIR", "llvm"),
    ("MLProgram", "ml_program"),
    ("OpenACC", "acc"),
    ("OpenMP", "omp"),
    ("PDLInterp", "pdl_interp"),
    ("SparseTensor", "sparse_tensor"),
];

pub struct WithLibrary<'a, 'f> {
    find: FindInclude<'f>,
    built_in: &'a Context,
    library: Vec<File>,
    /// The built-in dialects whose files were included, but not found.
    pub unread_dialects: Vec<String>,
}

impl<'a, 'f> WithLibrary<'a, 'f> {
    pub fn new(find: FindInclude<'f>, roots: &[File], built_in: &'a Context) -> Self {
        let has_real_files = roots.first().is_some_and(|root| find("mlir/IR/OpBase.td", root).is_some());
        let file = |&(name, text): &(&str, &str)| File {
            name: format!("<irlab>/{name}"),
            text: text.into(),
            is_library: true,
        };
        let library = if has_real_files { Vec::new() } else { FILES.iter().map(file).collect() };
        Self { find, built_in, library, unread_dialects: Vec::new() }
    }

    pub fn library(&self) -> Vec<File> {
        self.library.clone()
    }

    fn built_in_dialect_of(&self, path: &str) -> Option<String> {
        let folder = path.strip_prefix("mlir/Dialect/").and_then(|rest| rest.split('/').next()).unwrap_or_default();
        let irregular = DIALECT_FOLDERS.iter().find(|(name, _)| *name == folder);
        let dialect = irregular.map_or_else(|| folder.to_lowercase(), |(_, dialect)| dialect.to_string());
        self.built_in.dialect_named(&dialect).map(|_| dialect)
    }
}

impl Includes for WithLibrary<'_, '_> {
    fn find(&mut self, path: &str, from: &File) -> Included {
        if let Some(file) = self.library.first().filter(|_| FOLDERS.iter().any(|folder| path.starts_with(folder))) {
            return Included::File(file.clone());
        }
        if let Some(file) = (self.find)(path, from) {
            return Included::File(file);
        }
        let Some(dialect) = self.built_in_dialect_of(path) else { return Included::Missing };
        if !self.unread_dialects.contains(&dialect) {
            self.unread_dialects.push(dialect);
        }
        Included::Unread
    }
}
