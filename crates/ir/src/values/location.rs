use crate::*;

/// An MLIR location. The attributes in it are locations too, but for the metadata.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Location {
    Unknown,
    /// From one line and column to another. They are equal for a single point.
    File {
        file: Name,
        start: (u32, u32),
        end: (u32, u32),
    },
    Named(Name, Attr),
    CallSite {
        callee: Attr,
        caller: Attr,
    },
    Fused {
        locations: Box<[Attr]>,
        metadata: Option<Attr>,
    },
}

impl Context {
    pub fn location_attr(&self, location: Location) -> Attr {
        self.intern_attr(AttrKind::Location(location))
    }

    pub fn as_location(&self, attr: Attr) -> Option<&Location> {
        match self.attr_kind(attr) {
            AttrKind::Location(location) => Some(location),
            _ => None,
        }
    }

    /// Drops repeats and unknown locations, and flattens those that are fused with the same metadata.
    pub fn fused_location(&self, locations: &[Attr], metadata: Option<Attr>) -> Attr {
        let flattened = locations.iter().flat_map(|location| match self.as_location(*location) {
            Some(Location::Fused { locations, metadata: inner }) if *inner == metadata => locations,
            Some(Location::Unknown) => &[][..],
            _ => std::slice::from_ref(location),
        });
        let mut seen = HashSet::new();
        let unique: Vec<Attr> = flattened.copied().filter(|&location| seen.insert(location)).collect();
        match (&unique[..], metadata) {
            ([], None) => Attr::UNKNOWN_LOCATION,
            ([only], None) => *only,
            ([], _) => self.location_attr(Location::Fused { locations: [Attr::UNKNOWN_LOCATION].into(), metadata }),
            _ => self.location_attr(Location::Fused { locations: unique.into(), metadata }),
        }
    }

    /// The first file position inside a location: its file, line and column.
    pub fn first_file_position(&self, location: Attr) -> Option<(Name, u32, u32)> {
        let (mut pending, mut seen) = (vec![location], HashSet::new());
        while let Some(next) = pending.pop() {
            match self.as_location(next).filter(|_| seen.insert(next)) {
                Some(Location::File { file, start, .. }) => return Some((*file, start.0, start.1)),
                Some(Location::Named(_, child)) => pending.push(*child),
                Some(Location::CallSite { callee, caller }) => pending.extend([caller, callee]),
                Some(Location::Fused { locations, .. }) => pending.extend(locations.iter().rev()),
                Some(Location::Unknown) | None => {}
            }
        }
        None
    }
}

impl Ir<'_> {
    /// The MLIR location that `loc` stands for.
    pub fn location_of(&self, loc: Loc) -> Attr {
        loc.attr.unwrap_or_else(|| {
            let point = self.source.line_and_column(loc.span.start);
            self.location_attr(Location::File { file: self.name(self.source.name), start: point, end: point })
        })
    }
}
