//! Reads the sections of a wasm module that splitting needs.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Result, bail};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, Export, FuncType, FunctionBody, Global, Import, KnownCustom,
    Linking, MemoryType, Name, Operator, Parser, Payload, RelocationEntry, SymbolInfo, TableType, TypeRef,
};

/// The table of function pointers. wasm-bindgen adds a second table, for JavaScript's values.
pub const FUNCTION_TABLE: u32 = 0;

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    pub imports: Vec<Import<'a>>,
    /// The imported ones come first.
    pub functions: Vec<Function<'a>>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    /// The function in each slot of [`FUNCTION_TABLE`].
    pub slots: BTreeMap<u32, usize>,
    pub segments: Vec<Segment<'a>>,
    pub symbols: Vec<SymbolInfo<'a>>,
    /// Each with its place in the file.
    pub relocations: Vec<(usize, RelocationEntry)>,
}

pub struct Function<'a> {
    /// Mangled.
    pub name: &'a str,
    pub ty: u32,
    /// Missing for an import.
    pub body: Option<FunctionBody<'a>>,
}

pub struct Segment<'a> {
    pub name: &'a str,
    pub address: usize,
    pub bytes: &'a [u8],
    /// Where the bytes are in the file.
    pub place: Range<usize>,
}

impl Function<'_> {
    /// Where the body is in the file.
    pub fn place(&self) -> Range<usize> {
        self.body.as_ref().map_or(0..0, FunctionBody::range)
    }

    pub fn callees(&self) -> Result<Vec<usize>> {
        let mut callees = Vec::new();
        let Some(body) = &self.body else { return Ok(callees) };
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index } | Operator::ReturnCall { function_index } = operator? {
                callees.push(function_index as usize);
            }
        }
        Ok(callees)
    }
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let mut section_starts = Vec::new();
        let mut bodies_read = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::TypeSection(types) => {
                    module.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let import = import?;
                        let TypeRef::Func(ty) = import.ty else { bail!("`{}` is not a function", import.name) };
                        module.functions.push(Function { name: "", ty, body: None });
                        module.imports.push(import);
                    }
                }
                Payload::FunctionSection(types) => {
                    for ty in types {
                        module.functions.push(Function { name: "", ty: ty?, body: None });
                    }
                }
                Payload::TableSection(tables) => {
                    for table in tables {
                        module.tables.push(table?.ty);
                    }
                }
                Payload::MemorySection(memories) => module.memories = memories.into_iter().collect::<Result<_, _>>()?,
                Payload::GlobalSection(globals) => module.globals = globals.into_iter().collect::<Result<_, _>>()?,
                Payload::ExportSection(exports) => module.exports = exports.into_iter().collect::<Result<_, _>>()?,
                Payload::ElementSection(elements) => {
                    for element in elements {
                        module.read_slots(element?)?;
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    module.functions[module.imports.len() + bodies_read].body = Some(body);
                    bodies_read += 1;
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        module.read_segment(segment?)?;
                    }
                }
                Payload::CustomSection(section) => module.read_custom(section.as_known(), &section_starts)?,
                Payload::StartSection { .. } | Payload::TagSection(_) => bail!("a start or a tag cannot be split"),
                _ => {}
            }
        }
        Ok(module)
    }

    fn read_slots(&mut self, element: wasmparser::Element) -> Result<()> {
        let (
            ElementKind::Active { table_index: None | Some(FUNCTION_TABLE), offset_expr },
            ElementItems::Functions(items),
        ) = (element.kind, element.items)
        else {
            bail!("an element segment is not a plain list of function pointers");
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(items) {
            self.slots.insert(slot, function? as usize);
        }
        Ok(())
    }

    fn read_segment(&mut self, segment: wasmparser::Data<'a>) -> Result<()> {
        let DataKind::Active { offset_expr, .. } = segment.kind else { bail!("a data segment has no address") };
        let place = segment.range.end - segment.data.len()..segment.range.end;
        self.segments.push(Segment { name: "", address: constant(&offset_expr)? as usize, bytes: segment.data, place });
        Ok(())
    }

    fn read_custom(&mut self, section: KnownCustom<'a>, section_starts: &[usize]) -> Result<()> {
        match section {
            KnownCustom::Name(subsections) => {
                for names in subsections {
                    self.read_names(names?)?;
                }
            }
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    if let Linking::SymbolTable(symbols) = subsection? {
                        self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                // wasm-bindgen's output may keep these sections, though they no longer mean anything there.
                let Some(start) = section_starts.get(relocations.section_index() as usize) else { return Ok(()) };
                for relocation in relocations.entries() {
                    let relocation = relocation?;
                    self.relocations.push((start + relocation.offset as usize, relocation));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn read_names(&mut self, names: Name<'a>) -> Result<()> {
        match names {
            Name::Function(names) => {
                for naming in names {
                    let naming = naming?;
                    self.functions[naming.index as usize].name = naming.name;
                }
            }
            Name::Data(names) => {
                for naming in names {
                    let naming = naming?;
                    if let Some(segment) = self.segments.get_mut(naming.index as usize) {
                        segment.name = naming.name;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The initial contents of memory at these addresses, which are inside one segment.
    pub fn bytes_at(&self, addresses: &Range<usize>) -> &'a [u8] {
        let segment = self.segments.iter().rfind(|segment| segment.address <= addresses.start).expect("it is data");
        &segment.bytes[addresses.start - segment.address..addresses.end - segment.address]
    }
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("an offset is {other:?}, and not a constant"),
    }
}
