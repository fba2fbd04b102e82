//! Several named files of definitions in one text, as links and drafts carry them. Each starts after a line such as
//! `// ----- file: Toy/Ops.td`. A text without such a line is one file that has no name.

const MARKER: &str = "// ----- file: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BundledFile<'t> {
    pub name: &'t str,
    pub text: &'t str,
    /// Where the text starts in the bundle, in bytes.
    pub start: usize,
}

pub fn is_name_of_definitions(name: &str) -> bool {
    name.ends_with(".td") || name.ends_with(".opdef")
}

/// There is always at least one.
pub fn split(bundle: &str) -> Vec<BundledFile<'_>> {
    let (mut files, mut offset) = (vec![BundledFile { name: "", text: "", start: 0 }], 0);
    for line in bundle.split_inclusive('\n') {
        offset += line.len();
        match line.trim_start_matches('\u{feff}').strip_prefix(MARKER) {
            Some(name) => files.push(BundledFile { name: name.trim(), text: "", start: offset }),
            None => {
                let file = files.last_mut().expect("there is one");
                file.text = &bundle[file.start..offset];
            }
        }
    }
    if files.len() > 1 && files[0].text.trim().is_empty() {
        files.remove(0);
    }
    files
}

/// From names and texts.
pub fn join<'t>(files: impl IntoIterator<Item = (&'t str, &'t str)>) -> String {
    let mut bundle = String::new();
    for (index, (name, text)) in files.into_iter().enumerate() {
        if !bundle.is_empty() && !bundle.ends_with('\n') {
            bundle.push('\n');
        }
        if index > 0 || !name.is_empty() {
            bundle += &format!("{MARKER}{}\n", name.replace(['\n', '\r'], " "));
        }
        bundle += text;
    }
    bundle
}

impl BundledFile<'_> {
    /// For a file without a name, one that fits its language.
    pub fn shown_name(&self) -> &str {
        match self.name {
            "" if self.is_tablegen() => "dialect.td",
            "" => "dialect.opdef",
            name => name,
        }
    }

    /// By its name, or else by its first word.
    pub fn is_tablegen(&self) -> bool {
        if is_name_of_definitions(self.name) {
            return self.name.ends_with(".td");
        }
        let mut lines = self.text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with("//")).unwrap_or_default();
        let word = first.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let keywords =
            ["include", "def", "defm", "defvar", "defset", "deftype", "class", "multiclass", "let", "foreach"];
        first.starts_with(['#', '/']) || keywords.contains(&word)
    }

    /// The paths that it includes.
    pub fn includes(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(|line| line.trim_start().strip_prefix("include")?.split('"').nth(1))
    }
}

/// The file that an include stands for: the one whose name has the most folders in common with the end of the path.
/// Of several, it is the one nearest to the file that includes it.
pub fn resolve(files: &[BundledFile], path: &str, from: &str) -> Option<usize> {
    let closeness = |name: &str| {
        let shared_end = name.rsplit('/').zip(path.rsplit('/')).take_while(|(left, right)| left == right).count();
        let shared_start = name.split('/').zip(from.split('/')).take_while(|(left, right)| left == right).count();
        // A folder that was dropped may lack the first folders of the path, but has all the others.
        let is_match =
            shared_end > 0 && (shared_end == name.split('/').count() || shared_end == path.split('/').count());
        (is_match && name != from).then_some((shared_end, shared_start))
    };
    let matches = files.iter().enumerate().filter_map(|(index, file)| Some((closeness(file.name)?, index)));
    matches.rev().max_by_key(|(closeness, _)| *closeness).map(|(_, index)| index)
}
