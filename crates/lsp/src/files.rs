use std::collections::BTreeMap;

use crate::document::Document;

/// Gives the text of the file at a path, or a sentence that says why it cannot.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// The files as the user sees them: an editor's unsaved text comes before the disk's.
pub struct Files<'a> {
    pub on_disk: ReadFile<'a>,
    pub open: &'a BTreeMap<String, Document>,
}

impl Files<'_> {
    pub fn read(&self, path: &str) -> Result<String, String> {
        match self.open.get(path) {
            Some(document) => Ok(document.text.as_str().into()),
            // Editors do not count a byte order mark as a column.
            None => (self.on_disk)(path).map(|text| text.trim_start_matches('\u{feff}').into()),
        }
    }
}
