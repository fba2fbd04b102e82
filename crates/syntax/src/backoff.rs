const PATIENCE: u32 = 512;
const SAMPLE: u32 = 16;

/// Keeps a cache from slowing down an input that it does not suit. After many misses, only a sample is looked up.
#[derive(Default)]
pub struct Backoff {
    misses: u32,
    turns: u32,
}

impl Backoff {
    #[inline]
    pub fn is_due(&mut self) -> bool {
        self.turns = self.turns.wrapping_add(1);
        self.misses < PATIENCE || self.turns.is_multiple_of(SAMPLE)
    }

    #[inline]
    pub fn hit(&mut self) {
        self.misses = self.misses.saturating_sub(4);
    }

    pub fn miss(&mut self) {
        self.misses = (self.misses + 1).min(PATIENCE + SAMPLE);
    }
}
