//! `--dialect` and `-I`

use std::path::Path;

use irlab::{DefinitionFile, Explanation, Loading, Source, UserDialect};

use crate::flags::Flags;
use crate::input;
use crate::messages::Messages;

/// Nothing if the definitions have mistakes. It shows those, and any warnings.
pub fn load(flags: &Flags, messages: Messages) -> Result<Option<UserDialect>, String> {
    let input = Some(&flags.input).filter(|_| !flags.show_dialects && !flags.list_passes && flags.explain.is_none());
    if flags.dialect.iter().chain(input).filter(|&path| path == "-").count() > 1 {
        return Err("only one of the dialects and the input can come from standard input".into());
    }
    let read = |path: &Path| input::read(messages.host, path).map(|(name, text)| DefinitionFile { name, text });
    let files = flags.dialect.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
    let find_include = &mut |path: &str, from: &str| {
        let mut folders = flags.include.iter().map(|folder| folder.as_path()).chain(Path::new(from).parent());
        folders.find_map(|folder| read(&folder.join(path)).ok().filter(|_| path != "-"))
    };
    let Loading { dialect, problems } = UserDialect::load(&files, find_include);
    for (file, problem) in problems {
        let explanation = Explanation { picture: None, fixes: problem.fixes };
        messages.diagnostics(&Source::new(&file.name, &file.text), &[problem.diagnostic], &[explanation]);
    }
    Ok(dialect)
}
