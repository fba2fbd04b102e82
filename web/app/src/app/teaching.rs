//! Keeps the lesson or the exercise of the state loaded, and its checks up to date.

use std::rc::Rc;

use irlab_protocol::{Exercise, JudgeRequest, Judgement, LessonRequest, Sheet, SheetAmongRules};
use irlab_web_model::course::{self, Lesson, Progress};
use irlab_web_model::exercise::Author;
use irlab_web_model::state::{Action, State};

use super::{App, Msg};
use crate::browser::site_files::fetch_text;
use crate::browser::storage::LocalStorage;
use crate::calls::Core;

const NOT_LOADED: &str = "The course could not be loaded. Check your connection.";

pub enum TeachMsg {
    ListLessons,
    Retry,
    Listed(Option<Vec<Lesson>>),
    Fetched(String, Result<Box<Exercise>, String>),
    Prepared(Rc<Exercise>, Option<Result<Sheet, String>>),
    Judged(u32, Option<Result<Judgement, String>>),
    StartOver,
    Leave,
    Write,
    Revise(Box<dyn FnOnce(&mut Exercise)>),
    Switch(Author),
    KeepSolution,
    /// The exercise with the author's answer as its solution, and what the core makes of that.
    TriedSolution(Rc<Exercise>, Result<Sheet, String>),
    CopyLink,
}

#[derive(Default)]
pub struct Teaching {
    /// Empty until it is needed.
    pub course: Vec<Lesson>,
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
    /// Numbers the answers that are judged.
    answer: u32,
}

impl Teaching {
    /// What to say in place of the list of lessons.
    pub fn course_status(&self) -> Option<&'static str> {
        self.course.is_empty().then_some(if self.is_course_missing { NOT_LOADED } else { "Loading the course…" })
    }

    pub fn leave_state(&mut self) {
        (self.sheet, self.judgement, self.exercise, self.failure) = (None, None, None, None);
        self.visit += 1;
    }
}

async fn fetch_lesson(core: Core, id: &str) -> Result<Box<Exercise>, String> {
    let files = fetch_text(&format!("course/{id}.json")).await.and_then(|json| course::read_files(&json));
    core.call(LessonRequest(files.ok_or(NOT_LOADED)?)).await.map_err(|failure| failure.message())?.map(Box::new)
}

/// Only an author needs to hear that a goal names no rule.
async fn sheet_request(exercise: &Exercise, is_author: bool) -> SheetAmongRules {
    let needs_rules = is_author && exercise.goal.contains("break");
    let rule_ids = if needs_rules { fetch_text("rules/ids.txt").await } else { None };
    SheetAmongRules { exercise: exercise.clone(), rule_ids: rule_ids.unwrap_or_default() }
}

impl App {
    pub(super) fn update_teaching(&mut self, message: TeachMsg) {
        let (state, teaching) = (self.session.get_mut().state().clone(), &mut self.teaching);
        match message {
            TeachMsg::ListLessons if teaching.course.is_empty() => self.fetch_course(),
            TeachMsg::ListLessons => {}
            TeachMsg::Retry => {
                (teaching.failure, teaching.exercise) = (None, None);
                self.follow_exercise();
            }
            TeachMsg::Listed(None) => {
                teaching.is_course_missing = true;
                teaching.failure = state.lesson_id().map(|_| NOT_LOADED.into()).or(teaching.failure.take());
            }
            TeachMsg::Listed(Some(course)) => {
                teaching.course = course;
                if state.lesson_id().is_some() {
                    self.update_teaching(TeachMsg::Retry);
                }
            }
            TeachMsg::Fetched(id, _) if state.lesson_id() != Some(&id) => _ = teaching.lesson.take_if(|it| it.0 == id),
            TeachMsg::Fetched(_, Err(failure)) => (teaching.lesson, teaching.failure) = (None, Some(failure)),
            TeachMsg::Fetched(id, Ok(exercise)) => {
                teaching.lesson = Some((id, Some(exercise.into())));
                self.follow_exercise();
            }
            TeachMsg::Prepared(exercise, Some(sheet)) if teaching.exercise.as_ref() == Some(&exercise) => match sheet {
                Ok(sheet) => self.take_sheet(&state, sheet),
                Err(failure) => (teaching.exercise, teaching.failure) = (None, Some(failure)),
            },
            TeachMsg::Judged(answer, Some(judgement)) if answer == teaching.answer => {
                self.take_judgement(&state, judgement)
            }
            TeachMsg::Prepared(..) | TeachMsg::Judged(..) => {}
            TeachMsg::StartOver => match (state.lesson_id(), state.restarted(state.author)) {
                (Some(id), _) => self.open(|session| {
                    session.restart_lesson(id);
                    Ok(())
                }),
                (None, start) => start.into_iter().for_each(|start| self.open_as_draft(start)),
            },
            TeachMsg::Leave => self.open_as_draft(state.without_exercise()),
            TeachMsg::Write => self.open_as_draft(state.into_exercise()),
            TeachMsg::Revise(change) => self.revise(&state, state.author, change),
            TeachMsg::Switch(author) => match state.restarted(Some(author)) {
                // The author's answer stays behind as a draft.
                Some(start) if start.program() != state.program() => self.open_as_draft(start),
                _ => {
                    teaching.leave_state();
                    self.revise(&state, Some(author), |_| {});
                }
            },
            TeachMsg::KeepSolution => self.try_as_solution(&state),
            TeachMsg::TriedSolution(tried, _) if tried.solution != Some(state.program()) => {}
            TeachMsg::TriedSolution(tried, sheet) => match sheet {
                Err(why) | Ok(Sheet { solution_flaw: Some(why), .. }) => teaching.refusal = Some(why),
                Ok(sheet) => self.revise(&state, state.author, |it| {
                    (it.solution, it.solution_results) = (tried.solution.clone(), sheet.solution_results);
                }),
            },
            TeachMsg::CopyLink => {
                teaching.shows_link = true;
                self.share();
            }
        }
    }

    /// To be called when the state has changed.
    pub(super) fn follow_exercise(&mut self) {
        let state = self.session.get_mut().state().clone();
        self.teaching.answer += 1;
        (self.teaching.shows_link, self.teaching.refusal) = (false, None);
        let Some(exercise) = state.current_exercise().or_else(|| self.lesson(state.lesson_id()?)) else { return };
        if self.session.get_mut().awaits_lesson {
            return self.open(|session| {
                session.start_lesson(State { lesson: state.lesson, ..State::start_of(&exercise) });
                Ok(())
            });
        }
        if self.teaching.exercise.replace(exercise.clone()).as_ref() != Some(&exercise) {
            let (core, exercise, is_author) = (self.core.clone(), exercise.clone(), state.author.is_some());
            self.later(async move {
                let sheet = core.call_latest(sheet_request(&exercise, is_author).await).await;
                Msg::Teach(TeachMsg::Prepared(exercise, sheet.map(|sheet| sheet.map_err(|it| it.message()))))
            });
        }
        if state.author != Some(Author::Writing) {
            let (core, number) = (self.core.clone(), self.teaching.answer);
            self.later(async move {
                let judged =
                    core.call_latest(JudgeRequest { exercise: (*exercise).clone(), answer: state.program() }).await;
                Msg::Teach(TeachMsg::Judged(number, judged.map(|judged| judged.map_err(|it| it.message()))))
            });
        }
    }

    /// Starts fetching it, if it has not come. Only an id from the list is ever put into an address.
    fn lesson(&mut self, id: &str) -> Option<Rc<Exercise>> {
        match &self.teaching.lesson {
            Some((wanted, exercise)) if wanted == id => return exercise.clone(),
            _ if self.teaching.course.is_empty() => self.fetch_course(),
            _ if self.teaching.course.iter().all(|lesson| lesson.id != id) => {
                self.teaching.failure = Some("This lesson is not in the course. It may be from a newer irlab.".into());
            }
            _ => {
                self.teaching.lesson = Some((id.into(), None));
                let (core, id) = (self.core.clone(), id.to_owned());
                self.later(async move { Msg::Teach(TeachMsg::Fetched(id.clone(), fetch_lesson(core, &id).await)) });
            }
        }
        None
    }

    fn fetch_course(&mut self) {
        self.teaching.is_course_missing = false;
        self.later(async {
            let index = fetch_text("course/index.json").await.and_then(|json| course::read_index(&json));
            Msg::Teach(TeachMsg::Listed(index.filter(|lessons| !lessons.is_empty())))
        });
    }

    fn try_as_solution(&self, state: &State) {
        let Some(mut exercise) = state.current_exercise() else { return };
        Rc::make_mut(&mut exercise).solution = Some(state.program());
        let core = self.core.clone();
        self.later(async move {
            let sheet = core.call(sheet_request(&exercise, false).await).await;
            Msg::Teach(TeachMsg::TriedSolution(exercise, sheet.map_err(|failure| failure.message())))
        });
    }

    /// An author's exercise keeps its solution's results up to date, so that its link is ready at any time.
    fn take_sheet(&mut self, state: &State, sheet: Sheet) {
        let results = sheet.solution_results.clone();
        self.teaching.sheet = Some(sheet);
        let is_behind = |exercise: &Exercise| exercise.solution.is_some() && exercise.solution_results != results;
        if state.author.is_some() && state.exercise.as_deref().is_some_and(is_behind) {
            self.revise(state, state.author, |exercise| exercise.solution_results = results);
        }
    }

    fn take_judgement(&mut self, state: &State, judgement: Result<Judgement, String>) {
        let is_own = self.session.get_mut().is_own_work();
        if let Some(id) = state.lesson_id().filter(|_| is_own && judgement.as_ref().is_ok_and(Judgement::is_solved)) {
            Progress::update(&LocalStorage, id, |progress| progress.solved = true);
        }
        if self.teaching.exercise.is_some() {
            (self.teaching.failure, self.teaching.judgement) = (judgement.as_ref().err().cloned(), judgement.ok());
        }
    }

    fn revise(&mut self, state: &State, author: Option<Author>, change: impl FnOnce(&mut Exercise)) {
        if let Some(mut exercise) = state.current_exercise() {
            change(Rc::make_mut(&mut exercise));
            self.edit(Action::SetExercise(exercise, author));
        }
    }

    fn open_as_draft(&mut self, state: State) {
        self.open(|session| {
            session.open_as_draft(None, state);
            Ok(())
        });
    }
}
