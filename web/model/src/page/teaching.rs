//! Keeps the lesson or the exercise of the state loaded, and its checks up to date.

use std::rc::Rc;

use irlab_protocol::{Exercise, Judgement, Sheet};

use super::Page;
use crate::course::{self, Lesson, Progress};
use crate::effect::{Effect, SiteFile};
use crate::exercise::Author;
use crate::job::Job;
use crate::state::{Action, State};

const NOT_LOADED: &str = "The course could not be loaded. Check your connection.";

pub enum TeachMsg {
    ListLessons,
    Retry,
    /// Nothing if it could not be fetched.
    Fetched(SiteFile, Option<String>),
    StartOver,
    Leave,
    Write,
    Revise(Box<dyn FnOnce(&mut Exercise)>),
    Switch(Author),
    KeepSolution,
    CopyLink,
}

#[derive(Default)]
pub struct Teaching {
    /// Empty until it is needed.
    pub course: Vec<Lesson>,
    /// The ids of the solved lessons, as they were when the course was last listed or a lesson was solved.
    pub solved: Vec<String>,
    is_course_missing: bool,
    pub sheet: Option<Sheet>,
    pub judgement: Option<Judgement>,
    pub failure: Option<String>,
    pub shows_link: bool,
    /// Why the present answer was not kept as the solution.
    pub refusal: Option<String>,
    /// Goes up whenever another state is opened.
    pub visit: u32,
    /// What the sheet was last asked for.
    pub exercise: Option<Rc<Exercise>>,
    /// The lesson that was last asked for, and its exercise once that has come.
    lesson: Option<(String, Option<Rc<Exercise>>)>,
    /// Fetched when an author first names a rule.
    rule_ids: Option<String>,
}

impl Teaching {
    /// What to say in place of the list of lessons.
    pub fn course_status(&self) -> Option<&'static str> {
        self.course.is_empty().then_some(if self.is_course_missing { NOT_LOADED } else { "Loading the course…" })
    }

    pub(super) fn leave_state(&mut self) {
        (self.sheet, self.judgement, self.exercise, self.failure) = (None, None, None, None);
        self.visit += 1;
    }
}

impl Page {
    pub(super) fn update_teaching(&mut self, message: TeachMsg) {
        let state = self.state().clone();
        match message {
            TeachMsg::ListLessons => self.list_lessons(),
            TeachMsg::Retry => self.retry_lesson(),
            TeachMsg::Fetched(SiteFile::Course, json) => self.take_course(json.as_deref()),
            TeachMsg::Fetched(SiteFile::Lesson(id), json) => match json.and_then(|json| course::read_files(&json)) {
                Some(files) if state.lesson_id() == Some(&id) => self.submit(Job::Lesson(id, files)),
                _ => self.take_lesson(id, Err(NOT_LOADED.into())),
            },
            TeachMsg::Fetched(SiteFile::RuleIds, ids) => {
                self.teaching.rule_ids = Some(ids.unwrap_or_default());
                self.ask_for_sheet();
            }
            TeachMsg::StartOver => self.start_over(&state),
            TeachMsg::Leave => self.open_as_draft(None, state.without_exercise()),
            TeachMsg::Write => self.open_as_draft(None, state.into_exercise()),
            TeachMsg::Revise(change) => self.revise(state.author, change),
            TeachMsg::Switch(author) => match state.restarted(Some(author)) {
                // The author's answer stays behind as a draft.
                Some(start) if start.program() != state.program() => self.open_as_draft(None, start),
                _ => {
                    self.teaching.leave_state();
                    self.revise(Some(author), |_| {});
                }
            },
            TeachMsg::KeepSolution => {
                if let Some(mut exercise) = state.current_exercise() {
                    Rc::make_mut(&mut exercise).solution = Some(state.program());
                    self.submit(Job::TrySolution(exercise));
                }
            }
            TeachMsg::CopyLink => {
                self.teaching.shows_link = true;
                self.share();
            }
        }
    }

    /// To be called when the state has changed.
    pub(super) fn follow_exercise(&mut self) {
        let state = self.state().clone();
        self.scheduler.forget(|job| matches!(job, Job::Judge(..)));
        (self.teaching.shows_link, self.teaching.refusal) = (false, None);
        let Some(exercise) = state.current_exercise().or_else(|| self.lesson(state.lesson_id()?)) else { return };
        if self.session.awaits_lesson {
            return self.open(|session| {
                session.start_lesson(State { lesson: state.lesson, ..State::start_of(&exercise) });
                Ok(())
            });
        }
        if self.teaching.exercise.replace(exercise.clone()).as_ref() != Some(&exercise) {
            self.ask_for_sheet();
        }
        if state.author != Some(Author::Writing) {
            self.submit(Job::Judge(exercise, state));
        }
    }

    pub(super) fn list_lessons(&mut self) {
        let (teaching, host) = (&mut self.teaching, &self.session.host);
        let ids = teaching.course.iter().map(|lesson| lesson.id.clone());
        teaching.solved = ids.filter(|id| Progress::of(host, id).solved).collect();
        if teaching.course.is_empty() {
            teaching.is_course_missing = false;
            self.effects.push(Effect::Fetch(SiteFile::Course));
        }
    }

    fn take_course(&mut self, json: Option<&str>) {
        let is_in_lesson = self.state().lesson_id().is_some();
        let Some(course) = json.and_then(course::read_index).filter(|lessons| !lessons.is_empty()) else {
            self.teaching.is_course_missing = true;
            if is_in_lesson {
                self.teaching.failure = Some(NOT_LOADED.into());
            }
            return;
        };
        self.teaching.course = course;
        self.list_lessons();
        if is_in_lesson {
            self.retry_lesson();
        }
    }

    fn retry_lesson(&mut self) {
        (self.teaching.failure, self.teaching.exercise) = (None, None);
        self.follow_exercise();
    }

    /// Starts fetching it, if it has not come. Only an id from the list is ever put into an address.
    fn lesson(&mut self, id: &str) -> Option<Rc<Exercise>> {
        match &self.teaching.lesson {
            Some((wanted, exercise)) if wanted == id => return exercise.clone(),
            _ if self.teaching.course.is_empty() => self.list_lessons(),
            _ if self.teaching.course.iter().all(|lesson| lesson.id != id) => {
                self.teaching.failure = Some("This lesson is not in the course. It may be from a newer irlab.".into());
            }
            _ => {
                self.teaching.lesson = Some((id.into(), None));
                self.effects.push(Effect::Fetch(SiteFile::Lesson(id.into())));
            }
        }
        None
    }

    pub(super) fn take_lesson(&mut self, id: String, exercise: Result<Box<Exercise>, String>) {
        if self.state().lesson_id() != Some(&id) {
            self.teaching.lesson.take_if(|(wanted, _)| *wanted == id);
            return;
        }
        match exercise {
            Ok(exercise) => {
                self.teaching.lesson = Some((id, Some(exercise.into())));
                self.follow_exercise();
            }
            Err(failure) => (self.teaching.lesson, self.teaching.failure) = (None, Some(failure)),
        }
    }

    fn start_over(&mut self, state: &State) {
        if let Some(id) = state.lesson_id() {
            self.open(|session| {
                session.restart_lesson(id);
                Ok(())
            });
        } else if let Some(start) = state.restarted(state.author) {
            self.open_as_draft(None, start);
        }
    }

    /// Only an author needs to hear that a goal names no rule.
    fn ask_for_sheet(&mut self) {
        let Some(exercise) = self.teaching.exercise.clone() else { return };
        let needs_rules = self.state().author.is_some() && exercise.goal.contains("break");
        match self.teaching.rule_ids.clone() {
            None if needs_rules => {
                self.scheduler.forget(|job| matches!(job, Job::Sheet(..)));
                self.effects.push(Effect::Fetch(SiteFile::RuleIds));
            }
            ids => self.submit(Job::Sheet(exercise, ids.filter(|_| needs_rules).unwrap_or_default())),
        }
    }

    /// An author's exercise keeps its solution's results up to date, so that its link is ready at any time.
    pub(super) fn take_sheet(&mut self, sheet: Result<Sheet, String>) {
        let sheet = match sheet {
            Ok(sheet) => sheet,
            Err(failure) => return (self.teaching.exercise, self.teaching.failure) = (None, Some(failure)),
        };
        let results = sheet.solution_results.clone();
        self.teaching.sheet = Some(sheet);
        let is_behind = |exercise: &Exercise| exercise.solution.is_some() && exercise.solution_results != results;
        let author = self.state().author;
        if author.is_some() && self.state().exercise.as_deref().is_some_and(is_behind) {
            self.revise(author, |exercise| exercise.solution_results = results);
        }
    }

    pub(super) fn take_solution(&mut self, tried: &Exercise, sheet: Result<Sheet, String>) {
        if tried.solution != Some(self.state().program()) {
            return;
        }
        match sheet {
            Err(why) | Ok(Sheet { solution_flaw: Some(why), .. }) => self.teaching.refusal = Some(why),
            Ok(sheet) => self.revise(self.state().author, |exercise| {
                (exercise.solution, exercise.solution_results) = (tried.solution.clone(), sheet.solution_results);
            }),
        }
    }

    pub(super) fn take_judgement(&mut self, judgement: Result<Judgement, String>) {
        let is_progress = self.session.is_own_work() && judgement.as_ref().is_ok_and(Judgement::is_solved);
        if let Some(id) = self.state().lesson_id().filter(|_| is_progress) {
            Progress::update(&self.session.host, id, |progress| progress.solved = true);
            self.list_lessons();
        }
        if self.teaching.exercise.is_some() {
            (self.teaching.failure, self.teaching.judgement) = (judgement.as_ref().err().cloned(), judgement.ok());
        }
    }

    fn revise(&mut self, author: Option<Author>, change: impl FnOnce(&mut Exercise)) {
        if let Some(mut exercise) = self.state().current_exercise() {
            change(Rc::make_mut(&mut exercise));
            self.edit(Action::SetExercise(exercise, author));
        }
    }
}
