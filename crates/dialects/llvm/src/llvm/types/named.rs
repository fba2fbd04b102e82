//! Named structs that contain themselves.
//!
//! Types are interned trees, so they cannot hold a cycle. Inside a named struct, a further mention of that name is a
//! *reference*: a struct with a name and nothing else, just as it is written. Every whole type has exactly one such
//! tree, so equal types still have equal ids.

use irlab_ir::*;

use super::{Struct, mnemonic, parts};
use crate::llvm;

pub fn reference_params(name: Name) -> [Attr; 4] {
    [name.attr(), Attr::ABSENT, Attr::FALSE, Attr::TRUE]
}

fn reference(cx: &Context, name: Name) -> Type {
    cx.custom_type(llvm::STRUCT_TYPE, &reference_params(name))
}

fn name_of(cx: &Context, ty: Type) -> Option<Name> {
    cx.as_name(cx.type_params(ty, llvm::STRUCT_TYPE)?[0])
}

pub fn mentions(cx: &Context, ty: Type, name: Name) -> bool {
    name_of(cx, ty) == Some(name) || parts(cx, ty).iter().any(|&part| mentions(cx, part, name))
}

fn map_parts(cx: &Context, ty: Type, change: &mut dyn FnMut(Type) -> Type) -> Type {
    let (TypeKind::Custom(custom), Some(_)) = (cx.type_kind(ty), mnemonic(cx, ty)) else { return ty };
    let mut item = |item: Attr| cx.as_type(item).map_or(item, |part| cx.type_attr(change(part)));
    let params = custom.params.iter().map(|&param| match cx.as_array(param) {
        Some(items) => cx.array_attr(&items.iter().map(|&each| item(each)).collect::<Vec<_>>()),
        None => item(param),
    });
    cx.intern_type(TypeKind::Custom(Custom { id: custom.id, params: params.collect() }))
}

/// The type with only the names of the named structs inside it. Two mentions of one struct agree in this.
pub fn outline(cx: &Context, ty: Type) -> Type {
    map_parts(cx, ty, &mut |part| name_of(cx, part).map_or_else(|| outline(cx, part), |name| reference(cx, name)))
}

/// The tree of `part`, which is written somewhere in `whole`, as a type by itself.
pub fn unfold(cx: &Context, part: Type, whole: Type) -> Type {
    let mut unfolder = Unfolder { cx, definitions: HashMap::new(), enclosing: Vec::new() };
    unfolder.collect(whole);
    unfolder.rebuild(part)
}

struct Unfolder<'c> {
    cx: &'c Context,
    definitions: HashMap<Name, Type>,
    enclosing: Vec<Name>,
}

impl Unfolder<'_> {
    fn collect(&mut self, ty: Type) {
        if let Some(Struct { name: Some(name), members: Some(_), .. }) = Struct::as_written(self.cx, ty) {
            self.definitions.entry(name).or_insert(ty);
        }
        for part in parts(self.cx, ty) {
            self.collect(part);
        }
    }

    fn rebuild(&mut self, ty: Type) -> Type {
        let cx = self.cx;
        let Some(name) = name_of(cx, ty) else { return map_parts(cx, ty, &mut |part| self.rebuild(part)) };
        if self.enclosing.contains(&name) {
            return reference(cx, name);
        }
        let definition = self.definitions.get(&name).copied().unwrap_or(ty);
        self.enclosing.push(name);
        let rebuilt = map_parts(cx, definition, &mut |part| self.rebuild(part));
        self.enclosing.pop();
        rebuilt
    }
}
