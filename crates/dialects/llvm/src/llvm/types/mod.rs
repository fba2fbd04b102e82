//! Making and reading the dialect's types.

mod compatible;
mod layout;
mod named;
pub(super) mod syntax;

pub use compatible::*;
use irlab_ir::*;
pub use layout::{Layout, layout_of, member_offsets};

use crate::llvm;

/// A struct, literal or named.
pub struct Struct {
    pub name: Option<Name>,
    pub is_packed: bool,
    /// Nothing for an opaque one.
    pub members: Option<Types>,
}

pub struct Function {
    /// `!llvm.void` if it returns nothing.
    pub result: Type,
    pub parameters: Types,
    pub is_variadic: bool,
}

pub(crate) fn unsigned_attr(cx: &Context, width: u32, value: u64) -> Attr {
    cx.ap_int_attr(cx.intern_type(TypeKind::Integer(width, Signedness::Unsigned)), ApInt::new(width, value))
}

fn type_list(cx: &Context, types: &[Type]) -> Attr {
    cx.array_attr(&types.iter().map(|&ty| cx.type_attr(ty)).collect::<Vec<_>>())
}

fn listed_types(cx: &Context, list: Attr) -> Option<Types> {
    cx.as_array(list)?.iter().map(|&each| cx.as_type(each)).collect()
}

pub fn void_type(cx: &Context) -> Type {
    cx.custom_type(llvm::VOID_TYPE, &[])
}

pub fn is_void(cx: &Context, ty: Type) -> bool {
    cx.type_params(ty, llvm::VOID_TYPE).is_some()
}

pub fn pointer_type(cx: &Context, address_space: u32) -> Type {
    cx.custom_type(llvm::PTR_TYPE, &[unsigned_attr(cx, 32, address_space.into())])
}

pub fn is_pointer(cx: &Context, ty: Type) -> bool {
    cx.type_params(ty, llvm::PTR_TYPE).is_some()
}

/// Nothing unless the type is a pointer.
pub fn address_space(cx: &Context, ty: Type) -> Option<u32> {
    cx.as_int(cx.type_params(ty, llvm::PTR_TYPE)?[0])?.try_into().ok()
}

pub fn array_type(cx: &Context, length: u64, element: Type) -> Type {
    cx.custom_type(llvm::ARRAY_TYPE, &[unsigned_attr(cx, 64, length), cx.type_attr(element)])
}

/// The length and the element type.
pub fn as_array(cx: &Context, ty: Type) -> Option<(u64, Type)> {
    let params = cx.type_params(ty, llvm::ARRAY_TYPE)?;
    Some((cx.as_ap_int(params[0])?.to_u64()?, cx.as_type(params[1])?))
}

/// A literal struct that is not packed.
pub fn struct_type(cx: &Context, members: &[Type]) -> Type {
    Struct { name: None, is_packed: false, members: Some(members.into()) }.intern(cx)
}

pub fn is_struct(cx: &Context, ty: Type) -> bool {
    cx.type_params(ty, llvm::STRUCT_TYPE).is_some()
}

/// Each member is a whole type, even where it mentions this struct.
pub fn as_struct(cx: &Context, ty: Type) -> Option<Struct> {
    let mut found = Struct::as_written(cx, ty)?;
    if let (Some(name), Some(members)) = (found.name, &mut found.members) {
        for member in members.iter_mut().filter(|member| named::mentions(cx, **member, name)) {
            *member = named::unfold(cx, *member, ty);
        }
    }
    Some(found)
}

impl Struct {
    pub fn intern(&self, cx: &Context) -> Type {
        cx.custom_type(llvm::STRUCT_TYPE, &self.params(cx))
    }

    fn params(&self, cx: &Context) -> [Attr; 4] {
        let members = self.members.as_ref().map_or(Attr::ABSENT, |members| type_list(cx, members));
        [self.name.map_or(Attr::ABSENT, Name::attr), members, Attr::bool(self.is_packed), Attr::FALSE]
    }

    /// Its members may be [references](named) to itself.
    fn as_written(cx: &Context, ty: Type) -> Option<Self> {
        let params = cx.type_params(ty, llvm::STRUCT_TYPE)?;
        Some(Self {
            name: cx.as_name(params[0]),
            members: listed_types(cx, params[1]),
            is_packed: params[2] == Attr::TRUE,
        })
    }
}

pub fn as_function(cx: &Context, ty: Type) -> Option<Function> {
    Function::of_params(cx, cx.type_params(ty, llvm::FUNC_TYPE)?)
}

impl Function {
    pub fn intern(&self, cx: &Context) -> Type {
        let params = [cx.type_attr(self.result), type_list(cx, &self.parameters), Attr::bool(self.is_variadic)];
        cx.custom_type(llvm::FUNC_TYPE, &params)
    }

    fn of_params(cx: &Context, params: &[Attr]) -> Option<Self> {
        Some(Self {
            result: cx.as_type(params[0])?,
            parameters: listed_types(cx, params[1])?,
            is_variadic: params[2] == Attr::TRUE,
        })
    }

    /// One type, or none for `void`.
    pub fn results(&self, cx: &Context) -> &[Type] {
        if is_void(cx, self.result) { &[] } else { std::slice::from_ref(&self.result) }
    }
}

pub(super) fn builtin_function(cx: &Context, params: &[Attr]) -> Type {
    let function = Function::of_params(cx, params).expect("they meet their constraints");
    cx.function_type(&function.parameters, function.results(cx))
}

/// The type at this index of a struct or an array, if it has one.
pub fn member_type(cx: &Context, aggregate: Type, index: u64) -> Option<Type> {
    if let Some((length, element)) = as_array(cx, aggregate) {
        return (index < length).then_some(element);
    }
    // A wide struct has as many readers as members, so this does not list them all.
    let params = cx.type_params(aggregate, llvm::STRUCT_TYPE)?;
    let member = cx.as_type(*cx.as_array(params[1])?.get(usize::try_from(index).ok()?)?)?;
    match cx.as_name(params[0]) {
        Some(name) if named::mentions(cx, member, name) => Some(named::unfold(cx, member, aggregate)),
        _ => Some(member),
    }
}

/// The name of a type that belongs to one target.
pub fn target_name(cx: &Context, ty: Type) -> Option<&str> {
    cx.as_str(cx.type_params(ty, llvm::TARGET_TYPE)?[0])
}

/// The types that an array, a struct, a function or a target's type is directly made of, as they are written.
fn parts(cx: &Context, ty: Type) -> Types {
    let TypeKind::Custom(custom) = cx.type_kind(ty) else { return Types::new() };
    let items = custom.params.iter().flat_map(|param| cx.as_array(*param).unwrap_or(std::slice::from_ref(param)));
    items.filter_map(|&item| cx.as_type(item)).collect()
}

/// The mnemonic of one of the dialect's own types.
fn mnemonic(cx: &Context, ty: Type) -> Option<&str> {
    let TypeKind::Custom(custom) = cx.type_kind(ty) else { return None };
    cx.custom_schema(custom.id).name.strip_prefix("llvm.")
}
