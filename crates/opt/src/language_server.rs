//! `--lsp`

use std::path::Path;

use crate::{Host, input};

pub fn serve(host: &dyn Host) -> Result<bool, String> {
    let standard = Path::new("-");
    let read_file = |path: &str| input::read(host, path.as_ref()).map(|(_, text)| text);
    let served =
        host.open(standard).and_then(|(input, _)| irlab_lsp::serve(input, host.create(standard, false)?, &read_file));
    served.map_err(|error| format!("lost the connection to the editor: {error}"))
}
