//! The files that a user gave, with bundles taken apart.

use irlab_protocol::bundle::{self, BundledFile};

#[derive(Clone, Debug)]
pub struct DefinitionFile {
    pub name: String,
    pub text: String,
}

pub struct Files<'t> {
    pub all: Vec<BundledFile<'t>>,
    /// For each, the given file that holds it.
    pub holders: Vec<&'t DefinitionFile>,
}

impl<'t> Files<'t> {
    pub fn new(given: &'t [DefinitionFile]) -> Self {
        let (mut all, mut holders) = (Vec::new(), Vec::new());
        for holder in given {
            for file in bundle::split(&holder.text) {
                all.push(BundledFile { name: if file.name.is_empty() { &holder.name } else { file.name }, ..file });
                holders.push(holder);
            }
        }
        Self { all, holders }
    }

    /// The TableGen files that no other one includes. The others may make sense only where they are included.
    pub fn roots(&self) -> Vec<usize> {
        let mut is_root: Vec<_> = self.all.iter().map(BundledFile::is_tablegen).collect();
        let first = is_root.iter().position(|&is_tablegen| is_tablegen);
        for file in &self.all {
            for index in file.includes().filter_map(|path| bundle::resolve(&self.all, path, file.name)) {
                is_root[index] = false;
            }
        }
        let roots: Vec<_> = (0..is_root.len()).filter(|&index| is_root[index]).collect();
        if roots.is_empty() { first.into_iter().collect() } else { roots }
    }

    pub fn opdefs(&self) -> Vec<usize> {
        (0..self.all.len()).filter(|&index| !self.all[index].is_tablegen()).collect()
    }
}
