//! Runs the two front ends: TableGen first, so that `.opdef` files can add to what it defines.

use std::sync::Arc;

use irlab_builder::Definitions;
use irlab_ir::Error;
use irlab_ods::NativeProperties;
use irlab_opdef::{Loaded, Mistakes};
use irlab_protocol::{DialectError, Edit, bundle};

use super::advice::describe;
use super::files::{DefinitionFile, Files};
use super::{UserDialect, standard_hooks};

const MOST_FILES: usize = 2_000;
/// Trying a fix compiles the definitions again, so only this many errors get any.
const MOST_FIXED: usize = 5;

pub struct Loading {
    /// Missing if there is an error.
    pub dialect: Option<UserDialect>,
    /// Errors and warnings, each with the file that its places are in: one that was given, or that one includes.
    pub problems: Vec<(DefinitionFile, DialectError)>,
}

/// Not inlined, so that the page can download it later.
#[inline(never)]
pub fn compile(
    given: &[DefinitionFile],
    find_include: &mut dyn FnMut(&str, &str) -> Option<DefinitionFile>,
) -> Loading {
    let (files, mut problems) = (Files::new(given), Vec::new());
    if files.all.len() > MOST_FILES {
        let error = irlab_ir::Diagnostic::error(
            &irlab_builder::rules::LIMIT,
            irlab_ir::Span::at(0),
            "there are more than 2,000 files",
        );
        return Loading { dialect: None, problems: vec![(given[0].clone(), describe(&given[0].text, 0, error, None))] };
    }
    let Some((imported, native_properties)) = import(&files, find_include, &mut problems) else {
        return Loading { dialect: None, problems };
    };
    let opdefs = files.opdefs();
    let texts: Vec<_> = opdefs.iter().map(|&index| files.all[index].text).collect();
    let Mistakes { file, errors } = match load_opdefs(&texts, &imported) {
        Ok(loaded) => {
            let dialect = UserDialect(Arc::new(loaded), Some(Arc::new(native_properties)));
            return Loading { dialect: Some(dialect), problems };
        }
        Err(mistakes) => mistakes,
    };
    let (holder, start) = (files.holders[opdefs[file]], files.all[opdefs[file]].start);
    let errors_after = |edits: &[Edit]| {
        let (edited, mut texts) = (Edit::apply(edits, texts[file]), texts.clone());
        texts[file] = &edited;
        load_opdefs(&texts, &imported).err().filter(|left| left.file == file).map_or(Vec::new(), |left| left.errors)
    };
    let described = errors.into_iter().enumerate().map(|(index, error)| {
        let trial = (index < MOST_FIXED).then_some(&errors_after as &dyn Fn(&[Edit]) -> Vec<Error>);
        (holder.clone(), describe(&holder.text, start, error, trial))
    });
    Loading { dialect: None, problems: described.chain(problems).collect() }
}

fn load_opdefs(texts: &[&str], imported: &Definitions) -> Result<Loaded, Mistakes> {
    irlab_opdef::load(texts, imported.clone(), &[crate::context, crate::classic_context], standard_hooks::link)
}

fn import(
    files: &Files,
    find_include: &mut dyn FnMut(&str, &str) -> Option<DefinitionFile>,
    problems: &mut Vec<(DefinitionFile, DialectError)>,
) -> Option<(Definitions, NativeProperties)> {
    let as_file = |name: &str, text: &str| irlab_ods::File { name: name.into(), text: text.into(), is_library: false };
    let given = |index: usize| as_file(files.all[index].name, files.all[index].text);
    let roots: Vec<_> = files.roots().into_iter().map(given).collect();
    if roots.is_empty() {
        return Some(Default::default());
    }
    let find = &mut |path: &str, from: &irlab_ods::File| match find_include(path, &from.name) {
        Some(found) => Some(as_file(&found.name, &found.text)),
        None => bundle::resolve(&files.all, path, &from.name).map(given),
    };
    let imported = irlab_ods::import(roots, find, crate::classic_context());
    for (file, error) in imported.problems {
        let (holder, start) = match files.all.iter().position(|each| each.name == file.name && *each.text == *file.text)
        {
            Some(index) => (files.holders[index].clone(), files.all[index].start),
            None => (DefinitionFile { name: file.name, text: file.text.to_string() }, 0),
        };
        let described = describe(&holder.text, start, error, Some(&|_| Vec::new()));
        problems.push((holder, described));
    }
    Some((imported.definitions?, imported.native_properties))
}
