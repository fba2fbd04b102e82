use serde::Serialize;
use serde::de::DeserializeOwned;

/// A request that has one kind of reply. Both travel in postcard's encoding, which cannot skip or flatten a field.
pub trait Call: Serialize + DeserializeOwned {
    /// Differs for each kind of request.
    const NAME: &str;
    type Reply: Serialize + DeserializeOwned;
}
