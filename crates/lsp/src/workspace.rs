//! The open documents, and the projects that they belong to.

use std::collections::BTreeMap;
use std::rc::Rc;

use lsp_types::{PublishDiagnosticsParams, TextDocumentItem, Uri};

use crate::document::Document;
use crate::features::diagnostics;
use crate::files::{Files, ReadFile};
use crate::paths;
use crate::project::{Project, find_settings};

pub struct Workspace<'a> {
    read_file: ReadFile<'a>,
    /// Where the search for settings starts, for a document that is no file.
    pub root: Option<String>,
    documents: BTreeMap<String, Document>,
    /// By the paths of their settings.
    projects: BTreeMap<String, Rc<Project>>,
}

/// A file has one key, however its address is spelt.
pub fn key(uri: &Uri) -> String {
    paths::of_uri(uri).unwrap_or_else(|| uri.as_str().into())
}

impl<'a> Workspace<'a> {
    pub fn new(read_file: ReadFile<'a>) -> Self {
        Self { read_file, root: None, documents: BTreeMap::new(), projects: BTreeMap::new() }
    }

    pub fn open(&mut self, item: TextDocumentItem) {
        self.documents.insert(key(&item.uri), Document::new(item));
    }

    pub fn close(&mut self, uri: &Uri) {
        self.documents.remove(&key(uri));
    }

    pub fn document(&mut self, uri: &Uri) -> Option<&mut Document> {
        self.documents.get_mut(&key(uri))
    }

    /// Loads each project whose files have changed. Not every editor watches files, so this compares their texts.
    pub fn follow_projects(&mut self) {
        let files = Files { on_disk: self.read_file, open: &self.documents };
        let mut old = std::mem::take(&mut self.projects);
        let mut of_documents = Vec::new();
        for document in self.documents.values() {
            let path = paths::of_uri(&document.uri);
            let folder = path.as_deref().and_then(paths::parent).or(self.root.as_deref());
            let project = folder.and_then(|folder| find_settings(&files, folder)).map(|settings| {
                let load = |settings: &String| {
                    let kept = old.remove(settings).filter(|project| project.is_current(&files));
                    kept.unwrap_or_else(|| Project::load(&files, settings).into())
                };
                self.projects.entry(settings).or_insert_with_key(load).clone()
            });
            of_documents.push(project);
        }
        for (document, project) in self.documents.values_mut().zip(of_documents) {
            document.set_project(project);
        }
    }

    /// For each open document and each other file that has any, by its key.
    pub fn diagnostics(&mut self) -> BTreeMap<String, PublishDiagnosticsParams> {
        let mut all = BTreeMap::new();
        for (key, document) in &mut self.documents {
            let list = diagnostics::of_program(document);
            all.insert(key.clone(), PublishDiagnosticsParams::new(document.uri.clone(), list, Some(document.version)));
        }
        for (path, problems) in self.projects.values().flat_map(|project| &project.problems) {
            let Some(uri) = paths::uri(path) else { continue };
            let entry = all.entry(path.clone()).or_insert_with(|| PublishDiagnosticsParams::new(uri, Vec::new(), None));
            entry.diagnostics.extend(problems.iter().map(|problem| problem.diagnostic.clone()));
        }
        all
    }
}
