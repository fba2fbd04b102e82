//! Recognizes a new version of a file of definitions, although it was dropped with other folders around it.

/// Each is a name and a text.
pub fn are_of_one_file(old: (&str, &str), new: (&str, &str)) -> bool {
    if old.0.rsplit('/').next() != new.0.rsplit('/').next() {
        return false;
    }
    let (old_heads, new_heads) = (heads(old.1), heads(new.1));
    if old_heads.is_empty() {
        return old.0.rsplit('/').zip(new.0.rsplit('/')).all(|(left, right)| left == right);
    }
    // Many dialects have an `Ops.td`, so the name alone says little.
    2 * old_heads.iter().filter(|head| new_heads.contains(head)).count() > old_heads.len()
}

/// How its definitions start, such as `def AddOp : Toy_Op`.
fn heads(text: &str) -> Vec<&str> {
    let mut heads = Vec::new();
    for line in text.lines() {
        if ["def ", "class ", "dialect "].iter().any(|word| line.starts_with(word)) {
            heads.push(line.split(['<', '{', ';']).next().unwrap_or(line).trim_end());
        }
    }
    heads
}
