use crate::{HashMap, Name};

/// What a file has between `{-#` and `#-}`.
#[derive(Clone, Default)]
pub struct Resources {
    /// The data of each `dense_resource` key: four bytes of alignment, then the elements.
    pub blobs: HashMap<Name, Box<[u8]>>,
    /// Groups that belong to other tools. They are printed back.
    pub external: Vec<(String, Vec<(String, ResourceEntry)>)>,
}

#[derive(Clone)]
pub enum ResourceEntry {
    Bool(bool),
    String(Box<[u8]>),
    Blob(Box<[u8]>),
}
