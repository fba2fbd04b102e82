//! The life of a connection, and the notifications in both directions.

use std::collections::BTreeMap;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::*;
use serde_json::{Value, from_value};

use crate::capabilities::{self, Client};
use crate::files::ReadFile;
use crate::requests::{self, Refusal};
use crate::workspace::Workspace;

const LONGEST_COMPLAINT: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    Serving,
    ShutDown,
}

pub struct Server<'a> {
    stage: Stage,
    has_exited: bool,
    client: Client,
    workspace: Workspace<'a>,
    /// What the client is showing.
    published: BTreeMap<String, PublishDiagnosticsParams>,
    outgoing: Vec<Message>,
}

impl<'a> Server<'a> {
    pub fn new(read_file: ReadFile<'a>) -> Self {
        let (client, published, outgoing) = Default::default();
        Self {
            stage: Stage::Starting,
            has_exited: false,
            client,
            workspace: Workspace::new(read_file),
            published,
            outgoing,
        }
    }

    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    pub fn was_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    pub fn take_outgoing(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Request(Request { id, method, params }) => {
                let response = match self.answer(&method, params) {
                    Ok(result) => Response::new_ok(id, result),
                    Err(Refusal(code, message)) => Response::new_err(id, code as i32, message),
                };
                self.outgoing.push(response.into());
            }
            Message::Notification(notification) => {
                if let Err(error) = self.hear(notification) {
                    self.complain(&error.to_string());
                }
            }
            Message::Response(_) => {}
        }
    }

    /// About a message that cannot be read, and so cannot be answered.
    pub fn complain(&mut self, why: &str) {
        let why: String = why.chars().take(LONGEST_COMPLAINT).collect();
        let message = format!("irlab could not read a message from the editor: {why}");
        self.notify::<notification::ShowMessage>(ShowMessageParams { typ: MessageType::ERROR, message });
    }

    fn notify<N: notification::Notification>(&mut self, params: N::Params) {
        self.outgoing.push(Notification::new(N::METHOD.into(), params).into());
    }

    fn answer(&mut self, method: &str, params: Value) -> Result<Value, Refusal> {
        match (self.stage, method) {
            (Stage::Starting, request::Initialize::METHOD) => {
                (self.stage, self.client) = (Stage::Serving, Client::new(&params));
                self.workspace.root.clone_from(&self.client.root);
                Ok(serde_json::to_value(capabilities::of_server())?)
            }
            (Stage::Starting, _) => {
                Err(Refusal(ErrorCode::ServerNotInitialized, "`initialize` must come first".into()))
            }
            (Stage::ShutDown, _) => Err(Refusal(ErrorCode::InvalidRequest, "the server has been shut down".into())),
            (Stage::Serving, request::Shutdown::METHOD) => {
                self.publish_diagnostics();
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Serving, _) => requests::answer(&mut self.workspace, &self.client, method, params),
        }
    }

    /// Any other notification, such as that of a saved file, matters only in that the files are compared afterwards.
    fn hear(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        match method.as_str() {
            notification::Exit::METHOD => self.has_exited = true,
            _ if self.stage != Stage::Serving => {}
            notification::Initialized::METHOD if self.client.watches_files => {
                let method = request::RegisterCapability::METHOD.into();
                self.outgoing.push(Request::new(0.into(), method, capabilities::file_watching()).into());
            }
            notification::DidOpenTextDocument::METHOD => {
                let DidOpenTextDocumentParams { text_document } = from_value(params)?;
                // The client may have dropped what it was told about the file before.
                if let Some(published) = self.published.get_mut(&crate::workspace::key(&text_document.uri)) {
                    published.version = None;
                }
                self.workspace.open(text_document);
            }
            notification::DidChangeTextDocument::METHOD => {
                let DidChangeTextDocumentParams { text_document, content_changes } = from_value(params)?;
                if let Some(document) = self.workspace.document(&text_document.uri) {
                    document.change(text_document.version, &content_changes);
                }
            }
            notification::DidCloseTextDocument::METHOD => {
                let DidCloseTextDocumentParams { text_document } = from_value(params)?;
                self.workspace.close(&text_document.uri);
            }
            _ => {}
        }
        Ok(())
    }

    /// Sends those that have changed.
    pub fn publish_diagnostics(&mut self) {
        if self.stage != Stage::Serving {
            return;
        }
        self.workspace.follow_projects();
        let current = self.workspace.diagnostics();
        let mut old = std::mem::take(&mut self.published);
        for (key, params) in &current {
            if old.remove(key).as_ref() != Some(params) {
                self.notify::<notification::PublishDiagnostics>(params.clone());
            }
        }
        for gone in old.into_values() {
            self.notify::<notification::PublishDiagnostics>(PublishDiagnosticsParams::new(gone.uri, Vec::new(), None));
        }
        self.published = current;
    }
}
