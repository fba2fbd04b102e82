//! A settings file, and the dialects that it names.

use std::collections::BTreeMap;

use irlab::navigation::Extent;
use irlab::{DefinitionFile, Edition, Loading, UserDialect};
use lsp_types::{Diagnostic, DiagnosticSeverity, Position, Range};
use serde::Deserialize;

use crate::features::diagnostics::{self, Problem};
use crate::files::Files;
use crate::paths;
use crate::text::Text;

pub const SETTINGS_NAME: &str = "irlab.json";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    dialects: Vec<String>,
    include: Vec<String>,
    edition: Option<Edition>,
}

#[derive(Default)]
pub struct Project {
    /// Missing if the settings or the definitions have an error.
    pub dialect: Option<UserDialect>,
    pub edition: Option<Edition>,
    /// By the paths of their files.
    pub problems: BTreeMap<String, Vec<Problem>>,
    /// Each file that was looked for, and what was found.
    inputs: BTreeMap<String, Result<String, String>>,
}

/// The path of the nearest settings file, in this folder or above it.
pub fn find_settings(files: &Files, folder: &str) -> Option<String> {
    let folders = std::iter::successors(Some(folder), |folder| paths::parent(folder));
    folders.map(|folder| paths::join(folder, SETTINGS_NAME)).find(|path| files.read(path).is_ok())
}

impl Project {
    pub fn load(files: &Files, settings_path: &str) -> Self {
        let mut project = Self::default();
        let text = Text::new(project.read(files, settings_path).map(|file| file.text).unwrap_or_default());
        match serde_json::from_str(text.as_str()) {
            Ok(settings) => project.load_dialects(files, settings_path, &text, settings),
            Err(error) => {
                let line = error.line().saturating_sub(1) as u32;
                let range = Range::new(Position::new(line, 0), Position::new(line + 1, 0));
                project.refuse(settings_path, range, format!("the settings cannot be read: {error}"));
            }
        }
        project
    }

    /// Whether loading it again would read the same texts.
    pub fn is_current(&self, files: &Files) -> bool {
        self.inputs.iter().all(|(path, text)| files.read(path) == *text)
    }

    fn read(&mut self, files: &Files, path: &str) -> Result<DefinitionFile, String> {
        let text = self.inputs.entry(path.into()).or_insert_with(|| files.read(path));
        text.clone().map(|text| DefinitionFile { name: path.into(), text })
    }

    fn refuse(&mut self, path: &str, range: Range, message: String) {
        let diagnostic = diagnostics::plain(range, DiagnosticSeverity::ERROR, message);
        self.problems.entry(path.into()).or_default().push(Problem { diagnostic, fixes: Vec::new() });
    }

    fn load_dialects(&mut self, files: &Files, settings_path: &str, text: &Text, settings: Settings) {
        let root = paths::parent(settings_path).unwrap_or_default();
        self.edition = settings.edition;
        let mut given = Vec::new();
        for name in &settings.dialects {
            match self.read(files, &paths::join(root, name)) {
                Ok(file) => given.push(file),
                Err(why) => {
                    let start = text.as_str().find(name).unwrap_or(0) as u32;
                    self.refuse(settings_path, text.range(Extent { start, end: start + name.len() as u32 }), why);
                }
            }
        }
        if !self.problems.is_empty() {
            return;
        }
        let folders: Vec<_> = settings.include.iter().map(|folder| paths::join(root, folder)).collect();
        let Loading { dialect, problems } = UserDialect::load(&given, &mut |path, from| {
            let mut folders = folders.iter().map(String::as_str).chain(paths::parent(from));
            folders.find_map(|folder| self.read(files, &paths::join(folder, path)).ok())
        });
        self.dialect = dialect;
        for (file, problem) in problems {
            // A place in irlab's own library of TableGen files is in no file that an editor could open.
            let (path, diagnostic) = match paths::uri(&file.name).filter(|_| self.inputs.contains_key(&file.name)) {
                Some(uri) => (file.name, diagnostics::convert(&Text::new(file.text), &uri, &problem.diagnostic)),
                None => (settings_path.into(), diagnostics::elsewhere(&file.name, &problem.diagnostic)),
            };
            self.problems.entry(path).or_default().push(Problem { diagnostic, fixes: problem.fixes });
        }
    }

    /// The first error, with the path of its file.
    pub fn first_error(&self) -> Option<(&str, &Diagnostic)> {
        let mut all =
            self.problems.iter().flat_map(|(path, list)| list.iter().map(|it| (path.as_str(), &it.diagnostic)));
        all.find(|(_, diagnostic)| diagnostic.severity == Some(DiagnosticSeverity::ERROR))
    }
}
