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

pub struct WithLibrary<'a, 'f> {
    find: FindInclude<'f>,
    built_in: &'a Context,
    library: Vec<File>,
}

impl<'a, 'f> WithLibrary<'a, 'f> {
    pub fn new(find: FindInclude<'f>, roots: &[File], built_in: &'a Context) -> Self {
        let has_real_files = roots.first().is_some_and(|root| find("mlir/IR/OpBase.td", root).is_some());
        let file = |&(name, text): &(&str, &str)| File {
            name: format!("<irlab>/{name}"),
            text: text.into(),
            is_library: true,
        };
        Self { find, built_in, library: if has_real_files { Vec::new() } else { FILES.iter().map(file).collect() } }
    }

    pub fn library(&self) -> Vec<File> {
        self.library.clone()
    }

    fn is_of_built_in_dialect(&self, path: &str) -> bool {
        let folder = path.strip_prefix("mlir/Dialect/").and_then(|rest| rest.split('/').next()).unwrap_or_default();
        folder == "ControlFlow" || self.built_in.dialect_named(&folder.to_lowercase()).is_some()
    }
}

impl Includes for WithLibrary<'_, '_> {
    fn find(&mut self, path: &str, from: &File) -> Included {
        if let Some(file) = self.library.first().filter(|_| FOLDERS.iter().any(|folder| path.starts_with(folder))) {
            return Included::File(file.clone());
        }
        match (self.find)(path, from) {
            Some(file) => Included::File(file),
            None if self.is_of_built_in_dialect(path) => Included::Unread,
            None => Included::Missing,
        }
    }
}
