//! Stores each file of a large dialect once, for all the drafts that have it.
//!
//! Each paste starts a draft, and a few copies of a real compiler's definitions would fill the browser's storage.

use std::hash::{DefaultHasher, Hasher};

use irlab_protocol::bundle;
use serde::{Deserialize, Serialize};

use crate::drafts::{SaveError, Store};
use crate::packed::{UnpackError, pack, unpack};
use crate::state::State;

const KEY_PREFIX: &str = "irlab.file.";
const LARGE_DIALECT_BYTES: usize = 16 << 10;

/// Stored by users, as JSON.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Parts {
    /// Without its dialect.
    state: String,
    /// The ids of the texts that make up the dialect, in order.
    pub files: Vec<String>,
}

pub fn is_worth_it(state: &State) -> bool {
    state.dialect.len() > LARGE_DIALECT_BYTES
}

impl Parts {
    /// Stores the files that are not there yet. After an error, `files` still names those that it has stored.
    pub fn write(&mut self, store: &impl Store, state: &State) -> Result<(), SaveError> {
        self.state = pack(&State { dialect: "".into(), ..state.clone() }).ok_or(SaveError::TooLarge)?;
        let (keys, mut start) = (store.keys(), 0);
        for file in bundle::split(&state.dialect) {
            let end = file.start + file.text.len();
            let text = &state.dialect[start..end];
            let id = id_of(text);
            if !keys.contains(&key(&id)) {
                let packed = pack(&State { dialect: text.into(), ..State::default() }).ok_or(SaveError::TooLarge)?;
                store.set(&key(&id), &packed)?;
            }
            self.files.push(id);
            start = end;
        }
        Ok(())
    }

    pub fn read(&self, store: &impl Store) -> Result<State, UnpackError> {
        let mut dialect = String::new();
        for id in &self.files {
            dialect += &unpack(&store.get(&key(id)).ok_or(UnpackError::CutOff)?)?.dialect;
        }
        Ok(State { dialect: dialect.into(), ..unpack(&self.state)? })
    }
}

pub fn remove_file(store: &impl Store, id: &str) {
    store.remove(&key(id));
}

/// Drafts keep their files' ids, so a later release may hash in another way.
fn id_of(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    format!("{:x}", hasher.finish())
}

fn key(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}
