//! Links, and all else that leaves the page by the clipboard or as a file.

use std::rc::Rc;

use super::Page;
use crate::effect::{Effect, Export};
use crate::job::Job;
use crate::{bug_report, embed, link, packed, state_file};

pub enum ShareMsg {
    Copy(Export),
    /// With whether the browser allowed it.
    Copied(Export, bool),
    DownloadResult,
    DownloadState,
    OpenInFull,
}

#[derive(Default)]
pub struct Sharing {
    /// The one that was made last. Nothing if the state is too large for one.
    pub link: Option<SharedLink>,
    /// What the clipboard is waiting for.
    promised: Option<Export>,
}

pub struct SharedLink {
    pub address: Rc<str>,
    /// The HTML of an embed.
    pub snippet: Rc<str>,
    pub warning: Option<String>,
    pub is_copied: bool,
}

impl Page {
    pub(super) fn update_sharing(&mut self, message: ShareMsg) {
        match message {
            ShareMsg::Copy(Export::Link) => self.share(),
            ShareMsg::Copy(Export::Snippet) => {
                if let Some(link) = &self.sharing.link {
                    self.effects.push(Effect::Copy(Export::Snippet, link.snippet.clone()));
                }
            }
            ShareMsg::Copy(Export::Result) => self.effects.push(Effect::Copy(Export::Result, self.trace.shown_ir())),
            ShareMsg::Copy(export) => {
                self.sharing.promised = Some(export);
                self.effects.push(Effect::PromiseCopy(export));
                self.export_when_ready();
            }
            ShareMsg::Copied(export, is_done) => self.report_copy(export, is_done),
            ShareMsg::DownloadResult => self.effects.push(Effect::Download("result.mlir", self.trace.shown_ir())),
            ShareMsg::DownloadState => {
                if let Some(text) = state_file::write(&self.state().to_share()) {
                    self.effects.push(Effect::Download(state_file::NAME, text.into()));
                }
            }
            ShareMsg::OpenInFull => {
                if let Some(fragment) = packed::pack(self.state()) {
                    self.effects.push(Effect::OpenTab(format!("{}#{fragment}", self.session.host.page_address())));
                }
            }
        }
    }

    pub(super) fn share(&mut self) {
        // A later save would take the fragment off the address again.
        self.session.save();
        self.sharing.link = None;
        let Some(fragment) = packed::pack(&self.state().to_share()) else { return };
        let address: Rc<str> = self.session.host.set_fragment(&fragment).into();
        let snippet = embed::snippet(&self.session.host.page_address(), &fragment, self.state()).into();
        self.effects.push(Effect::Copy(Export::Link, address.clone()));
        self.sharing.link =
            Some(SharedLink { warning: link::length_warning(&address), address, snippet, is_copied: false });
    }

    fn report_copy(&mut self, export: Export, is_done: bool) {
        match export {
            Export::Link => {
                if let Some(link) = &mut self.sharing.link {
                    link.is_copied = is_done;
                }
            }
            _ if !is_done => self.toast("Nothing was copied"),
            Export::Snippet => self.toast("Copied the embed's HTML"),
            Export::Result => self.toast("Copied the result"),
            Export::Command => self.toast("Copied the command line"),
            Export::LitTest => self.toast("Copied the lit test"),
            Export::Markdown => self.toast("Copied the report"),
        }
    }

    /// An export is about the present state, so it waits for a run that is under way.
    pub(super) fn export_when_ready(&mut self) {
        let Some(export) = self.sharing.promised.filter(|_| !self.scheduler.is_busy()) else { return };
        let text = match (export, self.report()) {
            (Export::LitTest, Some(report)) => return self.submit(Job::LitTest(report.state.clone())),
            (Export::Command, Some(report)) => report.command.clone(),
            (Export::Markdown, Some(report)) => Some(bug_report::markdown(report, self.trace.output.as_deref())),
            _ => None,
        };
        self.keep_promise(text);
    }

    pub(super) fn keep_promise(&mut self, text: Option<String>) {
        if self.sharing.promised.take().is_some() {
            self.scheduler.forget(|job| matches!(job, Job::LitTest(_)));
            self.effects.push(Effect::KeepPromise(text));
        }
    }
}
