//! The Rust names of what a built-in dialect defines.

/// Such as `add`, `v2` for `AddV2`, and `bool`, `constant` for `bool.constant`.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let mut words = vec![String::new()];
    for (index, &letter) in letters.iter().enumerate() {
        let is_lower = |index: usize| letters.get(index).is_some_and(char::is_ascii_lowercase);
        let starts_word = letter.is_ascii_uppercase() && index > 0 && (is_lower(index - 1) || is_lower(index + 1));
        if starts_word || !letter.is_ascii_alphanumeric() {
            words.push(String::new());
        }
        if letter.is_ascii_alphanumeric() {
            words.last_mut().expect("there is one").push(letter.to_ascii_lowercase());
        }
    }
    words.retain(|word| !word.is_empty());
    // TensorFlow has both `Send` and `_Send`.
    if name.starts_with('_') {
        words.insert(0, "private".into());
    }
    words
}

pub fn snake_case(name: &str) -> String {
    words(name).join("_")
}

pub fn upper_snake_case(name: &str) -> String {
    snake_case(name).to_uppercase()
}

pub fn camel_case(name: &str) -> String {
    words(name).iter().map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
