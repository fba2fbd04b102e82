//! The ways through an exercise: writing it, trying it, and handing it out.

use std::rc::Rc;

use irlab_protocol::{Exercise, Program};
use serde::{Deserialize, Serialize};

use crate::state::State;

/// What the author of an exercise is doing. A student's state has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Author {
    /// The editor holds the start.
    Writing,
    /// The editor holds an answer.
    Trying,
}

impl State {
    pub fn program(&self) -> Program {
        Program { source: self.source.to_string(), pipeline: self.pipeline.clone(), dialect: self.dialect.to_string() }
    }

    /// What a student first sees, apart from the exercise itself.
    pub fn start_of(exercise: &Exercise) -> Self {
        let Program { source, pipeline, dialect } = exercise.start.clone();
        Self { source: source.into(), pipeline, dialect: dialect.into(), edition: exercise.edition, ..Self::default() }
    }

    /// A link could hold both a lesson and an exercise. Solving that exercise must not count as the lesson.
    pub fn lesson_id(&self) -> Option<&str> {
        self.lesson.as_deref().filter(|_| self.exercise.is_none())
    }

    /// The exercise, with the start that its author has in the editor.
    pub fn current_exercise(&self) -> Option<Rc<Exercise>> {
        let mut exercise = self.exercise.clone()?;
        if self.author == Some(Author::Writing) {
            let written = Rc::make_mut(&mut exercise);
            (written.start, written.edition) = (self.program(), self.edition);
        }
        Some(exercise)
    }

    /// The same exercise from its start, for a student or its author.
    pub fn restarted(&self, author: Option<Author>) -> Option<Self> {
        let exercise = self.current_exercise()?;
        Some(Self { exercise: Some(exercise.clone()), author, ..Self::start_of(&exercise) })
    }

    /// What a link to this state holds. An author's link is for students, so it has neither the author's answer nor a
    /// hidden solution.
    pub fn to_share(&self) -> Self {
        match self.author.and_then(|_| self.current_exercise()) {
            Some(exercise) => Self { exercise: Some(exercise.handout().into()), ..Self::start_of(&exercise) },
            None => self.clone(),
        }
    }

    /// Whether this is an exercise as its author hands it out.
    pub fn is_handout(&self) -> bool {
        self.author.is_none() && self.exercise.as_ref().is_some_and(|exercise| exercise.start == self.program())
    }

    pub fn without_exercise(&self) -> Self {
        Self { lesson: None, exercise: None, author: None, ..self.clone() }
    }

    /// A new exercise that starts from this state.
    pub fn into_exercise(self) -> Self {
        let exercise = Exercise { version: Exercise::VERSION, hints: vec![String::new()], ..Exercise::default() };
        Self { lesson: None, exercise: Some(exercise.into()), author: Some(Author::Writing), ..self }
    }
}
