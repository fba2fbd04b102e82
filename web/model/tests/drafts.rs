use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use irlab_web_model::course::Progress;
use irlab_web_model::drafts::{Drafts, SaveError, Standing, Store};
use irlab_web_model::link;
use irlab_web_model::state::State;

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    full: Cell<bool>,
}

impl Store for &Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), SaveError> {
        if self.full.get() {
            return Err(SaveError::Full);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

fn save(drafts: &mut Drafts<&Memory>, text: &str, time: u64) -> Result<(), SaveError> {
    drafts.save(&State { source: text.into(), ..State::default() }, time, time.to_string())
}

fn titles(drafts: &Drafts<&Memory>) -> Vec<String> {
    drafts.list().into_iter().map(|draft| draft.title).collect()
}

#[test]
fn a_frozen_draft_opens() {
    let memory = &Memory::default();
    memory.set("irlab.draft.1a2b", include_str!("frozen/draft-v1.json")).unwrap();
    memory.set("irlab.theme", "dark").unwrap();
    let mut drafts = Drafts::new(memory);
    assert_eq!(titles(&drafts), ["func.func @f(%x: i32) -> i32 {"]);
    assert_eq!(drafts.resume("1a2b"), Some(Ok(link::read(include_str!("frozen/link-v1.txt").trim()).unwrap())));
}

#[test]
fn edits_go_to_one_draft_until_it_is_released() {
    let memory = Memory::default();
    let mut drafts = Drafts::new(&memory);
    save(&mut drafts, "a", 1).unwrap();
    save(&mut drafts, "ab", 2).unwrap();
    drafts.release();
    save(&mut drafts, "// c\nmodule @named {}", 3).unwrap();
    assert_eq!(titles(&drafts), ["module @named {}", "ab"]);
    drafts.delete("1");
    assert_eq!(titles(&drafts), ["module @named {}"]);
}

#[test]
fn two_tabs_on_one_draft_keep_both_texts() {
    let memory = Memory::default();
    let (mut first, mut second) = (Drafts::new(&memory), Drafts::new(&memory));
    save(&mut first, "shared", 1).unwrap();
    second.resume("1").unwrap().unwrap();
    save(&mut second, "second", 2).unwrap();
    assert!(first.standing() == Standing::TakenOver && second.standing() == Standing::Own);
    save(&mut first, "first", 3).unwrap();
    assert_eq!(titles(&first), ["first", "second"]);
}

#[test]
fn what_a_full_store_refuses_can_still_be_reopened() {
    let memory = Memory::default();
    let mut drafts = Drafts::new(&memory);
    save(&mut drafts, "small", 1).unwrap();
    memory.full.set(true);
    assert_eq!(save(&mut drafts, "large", 2), Err(SaveError::Full));
    drafts.release();
    assert_eq!(titles(&drafts), ["large"]);
    assert_eq!(&*drafts.resume("1").unwrap().unwrap().source, "large");
    assert!(drafts.has_unsaved());

    memory.full.set(false);
    save(&mut drafts, "large", 3).unwrap();
    assert!(!drafts.has_unsaved());
    assert_eq!(titles(&Drafts::new(&memory)), ["large"]);
}

#[test]
fn frozen_progress_opens_and_is_written_as_it_was() {
    let (store, frozen) = (&Memory::default(), include_str!("frozen/progress-v1.json").trim());
    store.set("irlab.lesson.ssa", frozen).unwrap();
    assert_eq!(Progress::of(&store, "ssa"), Progress { version: 1, solved: true, draft: Some("19b7-3f".into()) });
    Progress::update(&store, "types", |progress| progress.solved = true);
    Progress::update(&store, "types", |progress| progress.draft = Some("19b7-3f".into()));
    assert_eq!(store.get("irlab.lesson.types").unwrap(), frozen);
}

#[test]
fn progress_from_a_newer_version_is_not_written_over() {
    let (store, newer) = (&Memory::default(), r#"{"version":2,"solved":true,"stars":3}"#);
    store.set("irlab.lesson.ssa", newer).unwrap();
    Progress::update(&store, "ssa", |progress| progress.draft = Some("x".into()));
    assert_eq!(store.get("irlab.lesson.ssa").unwrap(), newer);
}

#[test]
fn an_idle_tab_keeps_its_text_at_its_old_age_unless_it_was_deleted() {
    let memory = Memory::default();
    let (mut idle, mut busy) = (Drafts::new(&memory), Drafts::new(&memory));
    let old = State { source: "old".into(), ..State::default() };
    save(&mut idle, "old", 1).unwrap();
    busy.resume("1").unwrap().unwrap();
    save(&mut busy, "new", 2).unwrap();
    idle.save_unedited(&old, "3".into()).unwrap();
    assert_eq!(titles(&busy), ["new", "old"]);
    busy.delete("3");
    idle.save_unedited(&old, "4".into()).unwrap();
    assert_eq!(titles(&busy), ["new"]);
}

/// `last` ends the last of its files.
fn with_large_dialect(source: &str, last: &str) -> State {
    let mut dialect = String::from("\n");
    for file in 0..20u64 {
        dialect += &format!("// ----- file: {file}.td\n");
        for line in 0..100 {
            dialect += &format!("def D{:x};\n", (file * 100 + line).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        }
    }
    State { source: source.into(), dialect: (dialect + last).into(), ..State::default() }
}

#[test]
fn drafts_share_the_files_of_a_large_dialect_until_the_last_is_deleted() {
    let memory = Memory::default();
    let size = || memory.items.borrow().values().map(String::len).sum::<usize>();
    let mut drafts = Drafts::new(&memory);
    drafts.save(&with_large_dialect("0", ""), 0, "0".into()).unwrap();
    let size_of_one = size();
    let states = ["", "def A;", "// ----- file: empty.td", ""].map(|last| with_large_dialect(last, last));
    for (id, state) in ["1", "2", "3", "4"].into_iter().zip(&states) {
        drafts.release();
        drafts.save(&with_large_dialect("", "def Replaced;"), 1, id.into()).unwrap();
        drafts.save(state, 2, format!("{id} again")).unwrap();
    }
    assert!(size() < size_of_one * 3 / 2, "{} against {size_of_one}", size());

    drafts.delete("0");
    for (id, state) in ["1", "2", "3", "4"].into_iter().zip(states) {
        assert!(Drafts::new(&memory).resume(id) == Some(Ok(state)), "{id}");
        drafts.delete(id);
    }
    assert_eq!(size(), 0);
}

#[test]
fn a_large_dialect_that_the_store_refuses_leaves_the_saved_one_whole() {
    let memory = Memory::default();
    let mut drafts = Drafts::new(&memory);
    let [saved, refused] = ["", "def A;"].map(|last| with_large_dialect("a", last));
    drafts.save(&saved, 1, "1".into()).unwrap();
    memory.full.set(true);
    assert_eq!(drafts.save(&refused, 2, "2".into()), Err(SaveError::Full));
    assert!(drafts.list()[0].is_unsaved && drafts.resume("1") == Some(Ok(refused)));
    assert!(Drafts::new(&memory).resume("1") == Some(Ok(saved)));
}

#[test]
fn a_frozen_draft_in_parts_opens() {
    let memory = &Memory::default();
    let items: BTreeMap<String, String> = serde_json::from_str(include_str!("frozen/draft-v1-parts.json")).unwrap();
    memory.items.replace(items);
    let state = Drafts::new(memory).resume("1a2b").unwrap().unwrap();
    assert_eq!(&*state.source, "module {}");
    assert_eq!(&*state.dialect, "// ----- file: a.td\ndef A;\n// ----- file: b.td\ndef B;\n");
}
