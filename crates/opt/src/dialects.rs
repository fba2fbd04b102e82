//! `--dialect`

use irlab::{Explanation, Source, UserDialect};

use crate::flags::Flags;
use crate::input;
use crate::messages::Messages;

/// Nothing if the definitions have mistakes, which it shows.
pub fn load(flags: &Flags, messages: Messages) -> Result<Option<UserDialect>, String> {
    let input = Some(&flags.input).filter(|_| !flags.show_dialects);
    if flags.dialect.iter().chain(input).filter(|&path| path == "-").count() > 1 {
        return Err("only one of the dialects and the input can come from standard input".into());
    }
    let files = flags.dialect.iter().map(|path| input::read(messages.host, path)).collect::<Result<Vec<_>, _>>()?;
    let texts: Vec<_> = files.iter().map(|(_, text)| text.as_str()).collect();
    let dialect = UserDialect::compile_files(&texts);
    if dialect.is_none() {
        let (file, mistakes) = UserDialect::mistakes_in_files(&texts);
        let source = Source::new(&files[file].0, texts[file]);
        for mistake in mistakes {
            let explanation = Explanation { picture: None, fixes: mistake.fixes };
            messages.diagnostics(&source, &[mistake.diagnostic], &[explanation]);
        }
    }
    Ok(dialect)
}
