//! The list of lessons, and how far the student has come in each.

use serde::{Deserialize, Serialize};

use crate::drafts::Store;

const KEY_PREFIX: &str = "irlab.lesson.";
const VERSION: u32 = 1;

/// An entry of `course/index.json`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub part: String,
    /// Whether it is on the path for someone who has an hour.
    #[serde(default)]
    pub is_in_hour: bool,
}

/// Where the one-hour path goes from the lesson `id`, if that is on the path and the path skips the lesson after it.
pub fn shortcut<'a>(course: &'a [Lesson], id: &str) -> Option<&'a Lesson> {
    let place = course.iter().position(|lesson| lesson.id == id && lesson.is_in_hour)?;
    let later = &course[place + 1..];
    if later.first()?.is_in_hour {
        return None;
    }
    later.iter().find(|lesson| lesson.is_in_hour)
}

/// Whether the student seems to take the one-hour path: up to the lesson `id`, they have left out one that is not on it.
pub fn is_in_a_hurry(course: &[Lesson], id: &str, is_solved: impl Fn(&Lesson) -> bool) -> bool {
    course.iter().take_while(|lesson| lesson.id != id).any(|lesson| !lesson.is_in_hour && !is_solved(lesson))
}

pub fn ends_the_hour(course: &[Lesson], id: &str) -> bool {
    course.iter().rfind(|lesson| lesson.is_in_hour).is_some_and(|last| last.id == id)
}

pub fn read_index(json: &str) -> Option<Vec<Lesson>> {
    serde_json::from_str(json).ok()
}

/// Pairs of a name and a text.
pub fn read_files(json: &str) -> Option<Vec<(String, String)>> {
    serde_json::from_str(json).ok()
}

/// Stored by users, as JSON. Each lesson has an item of its own, so that tabs in different lessons never clash.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub version: u32,
    pub solved: bool,
    /// The id of the draft that holds the latest work.
    pub draft: Option<String>,
}

impl Progress {
    pub fn of(store: &impl Store, lesson: &str) -> Self {
        let stored = store.get(&format!("{KEY_PREFIX}{lesson}"));
        stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    /// What a newer version wrote is left alone. A store that refuses has refused the draft too, which the page reports.
    pub fn update(store: &impl Store, lesson: &str, change: impl FnOnce(&mut Self)) {
        let old = Self::of(store, lesson);
        let mut new = Self { version: VERSION, ..old.clone() };
        change(&mut new);
        if old.version <= VERSION && new != old {
            _ = store.set(&format!("{KEY_PREFIX}{lesson}"), &serde_json::to_string(&new).expect("it is plain data"));
        }
    }
}
