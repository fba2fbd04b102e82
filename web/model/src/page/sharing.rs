//! Links, and all else that leaves the page by the clipboard or as a file.

use std::rc::Rc;

use irlab_protocol::bundle;

use super::Page;
use crate::effect::{Effect, Export};
use crate::job::Job;
use crate::state::State;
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

impl Sharing {
    /// The core is working out which files the link needs.
    pub fn awaits_link(&self) -> bool {
        self.promised == Some(Export::Link)
    }
}

pub struct SharedLink {
    pub address: Rc<str>,
    /// The HTML of an embed.
    pub snippet: Rc<str>,
    pub warning: Option<String>,
    /// Says which files it leaves out, if any.
    pub omission: Option<String>,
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
            ShareMsg::DownloadResult => {
                let name = if self.shows_llvm_ir() { "result.ll" } else { "result.mlir" };
                self.effects.push(Effect::Download(name, self.trace.shown_ir()));
            }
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
        let state = self.state().to_share();
        // An exercise is judged against all of its definitions.
        let may_leave_out_files = state.exercise.is_none() && state.lesson.is_none() && self.report().is_some();
        if may_leave_out_files && bundle::split(&state.dialect).len() > 1 {
            self.sharing.promised = Some(Export::Link);
            self.effects.push(Effect::PromiseCopy(Export::Link));
            self.export_when_ready();
        } else if let Some(address) = self.make_link(&state, None) {
            self.effects.push(Effect::Copy(Export::Link, address));
        }
    }

    /// `needed` is the part of the state's definitions that the link is to carry.
    pub(super) fn share_with(&mut self, state: &State, needed: &str) {
        let [kept, all] = [needed, &state.dialect].map(|definitions| bundle::split(definitions).len());
        let keeper = if self.session.save_error.is_some() { "Save as a file" } else { "Your draft" };
        let omission = (kept < all).then(|| {
            format!("It has {kept} of the {all} files of your dialect: those that this input needs. {keeper} keeps them all.")
        });
        let address = self.make_link(&State { dialect: needed.into(), ..state.clone() }, omission);
        self.keep_promise(address.as_deref().map(Into::into));
    }

    fn make_link(&mut self, state: &State, omission: Option<String>) -> Option<Rc<str>> {
        let (fragment, page) = (packed::pack(state)?, self.session.host.page_address());
        // The tab's own address must lead back to all of the files.
        let address: Rc<str> = match omission {
            Some(_) => format!("{page}#{fragment}").into(),
            None => self.session.host.set_fragment(&fragment).into(),
        };
        let (snippet, warning) =
            (embed::snippet(&page, &fragment, self.state()).into(), link::length_warning(&address));
        self.sharing.link = Some(SharedLink { address: address.clone(), snippet, warning, omission, is_copied: false });
        Some(address)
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
            (Export::Link, _) => return self.submit(Job::NeededDefinitions(self.state().to_share())),
            (Export::LitTest, Some(report)) => return self.submit(Job::LitTest(report.state.clone())),
            (Export::Command, Some(report)) => report.command.clone(),
            (Export::Markdown, Some(report)) => Some(bug_report::markdown(report, self.trace.output.as_deref())),
            _ => None,
        };
        self.keep_promise(text);
    }

    pub(super) fn keep_promise(&mut self, mut text: Option<String>) {
        if let Some(export) = self.sharing.promised.take() {
            self.scheduler.forget(|job| matches!(job, Job::LitTest(_) | Job::NeededDefinitions(_)));
            // Without the core's answer, a link has all of the files.
            if export == Export::Link && text.is_none() {
                text = self.make_link(&self.state().to_share(), None).as_deref().map(Into::into);
            }
            self.effects.push(Effect::KeepPromise(text));
        }
    }
}
