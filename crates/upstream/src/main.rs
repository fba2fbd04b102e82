//! `cargo xtask upstream-ops INCLUDE [DIALECT...]` writes the facts of MLIR's dialects as op definitions: signatures,
//! constraints, traits and formats. It takes no code and no prose.

mod constraints;
mod customs;
mod ops;
mod simplify;
mod sources;
mod terms;
mod text;
mod writer;

use std::fs;
use std::path::Path;

use anyhow::{Context as _, Result, anyhow, bail};
use irlab_ir::Context;
use irlab_tablegen::{Evaluation, File, Included, Includes, Strictness};

use crate::sources::{SOURCES, Source};

struct Folder<'a>(&'a Path);

impl Folder<'_> {
    fn read(&self, path: &str) -> Option<File> {
        let text = fs::read_to_string(self.0.join(path)).ok()?.into();
        Some(File { name: path.into(), text, is_library: false })
    }
}

impl Includes for Folder<'_> {
    fn find(&mut self, path: &str, from: &File) -> Included {
        let beside = Path::new(&from.name).with_file_name(path);
        self.read(path).or_else(|| self.read(&beside.to_string_lossy())).map_or(Included::Missing, Included::File)
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [include, wanted @ ..] = &arguments[..] else { bail!("name the folder that holds `mlir/IR/OpBase.td`") };
    let dialects = [irlab_dialects_core::DIALECTS, irlab_dialects_memory::DIALECTS];
    let built_in = Context::new(dialects.into_iter().flatten().copied().cloned(), irlab_syntax::read_attr);
    for source in SOURCES.iter().filter(|source| wanted.is_empty() || wanted.iter().any(|it| it == source.dialect)) {
        let text = generate(source, &mut Folder(Path::new(include)), &built_in).context(source.dialect)?;
        let folder = Path::new("crates/dialects").join(source.family).join("src/generated");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(source.dialect).with_extension("opdef"), text)?;
    }
    Ok(())
}

fn generate(source: &Source, folder: &mut Folder, built_in: &Context) -> Result<String> {
    let read = |name| folder.read(&format!("mlir/Dialect/{name}.td")).with_context(|| format!("cannot read {name}.td"));
    let files = source.files.split_whitespace().map(read).collect::<Result<_>>()?;
    let Evaluation { records, sources, error, mut warnings } =
        irlab_tablegen::evaluate(files, folder, Strictness::Strict);
    if let Some(error) = error {
        bail!("{}: {}", sources[error.span.file as usize].name, error.message);
    }
    let imported =
        irlab_ods::import_records(&records, built_in, &mut warnings).map_err(|error| anyhow!(error.message))?;
    for warning in warnings {
        eprintln!("{}: {}", source.dialect, warning.message);
    }
    let dialect =
        imported.dialects.iter().find(|dialect| dialect.name == source.dialect).context("it is not defined")?;
    Ok(writer::write(&records, dialect))
}
