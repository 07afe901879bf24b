//! The C types of `doxybind::model`.

use std::error::Error;
use std::fmt::Display;

use doxybind::model::{ArrayLength, Scalar, Signature, Tag, Type};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Data, has_type};

implement!(ArrayLength, Scalar, Signature, Tag, Type => Data + Eq);
implement!(Scalar, Tag => Copy);
implement!(Scalar, Type => Serialize + DeserializeOwned);
implement!(Type => Default + Display + Into<String>);
implement!(<Type as TryFrom<String>>::Error => Data + Eq + Error);

const _: fn(&str) -> Option<Scalar> = Scalar::from_c_name;
const _: [fn(Scalar) -> &'static str; 2] = [Scalar::c_name, Scalar::rust_name];
const _: [fn(Scalar) -> bool; 2] = [Scalar::is_signed, Scalar::is_integer];
const _: fn(Scalar) -> u64 = Scalar::bytes;
const _: fn(Tag) -> &'static str = Tag::keyword;
const _: fn(Type, bool) -> Type = Type::pointer;
const _: fn(&Type, &str) -> String = Type::declare;

variants!(Tag: Struct, Union, Enum);
variants!(
    Scalar: Bool, Char, SignedChar, UnsignedChar, Short, UnsignedShort, Int, UnsignedInt, Long,
    UnsignedLong, LongLong, UnsignedLongLong, Float, Double, Int8, Uint8, Int16, Uint16, Int32,
    Uint32, Int64, Uint64, Size, SignedSize, PointerDifference, IntPointer, UintPointer
);
fields!(Signature { returns: Type, params: Vec<(String, Type)>, variadic: bool });

const _: fn(Type) = |ty| match ty {
    Type::Void => {}
    Type::Scalar(scalar) => has_type::<Scalar>(scalar),
    Type::Named(name) => has_type::<String>(name),
    Type::Tagged(tag, name) => has_type::<(Tag, String)>((tag, name)),
    Type::Pointer { to, constant } => has_type::<(Box<Type>, bool)>((to, constant)),
    Type::Array {
        of,
        length,
        constant,
    } => has_type::<(Box<Type>, ArrayLength, bool)>((of, length, constant)),
    Type::Function(signature) => has_type::<Box<Signature>>(signature),
};

const _: fn(ArrayLength) = |length| match length {
    ArrayLength::Open => {}
    ArrayLength::Known(length) => has_type::<u64>(length),
    ArrayLength::Expression(text) => has_type::<String>(text),
};

#[test]
fn a_type_is_parsed_walked_and_printed() {
    let ty = Type::try_from("const char *".to_owned()).unwrap();
    let character = Type::Scalar(Scalar::Char);
    assert_eq!(ty, character.clone().pointer(true));
    let mut parts: Vec<&Type> = Vec::new();
    ty.walk(&mut |part| parts.push(part));
    assert_eq!(parts, [&ty, &character]);
    assert_eq!(ty.declare("name"), "const char *name");
    assert_eq!(serde_json::to_value(&ty).unwrap(), "const char *");
    assert_eq!(String::from(ty), "const char *");
    assert!(Type::try_from("(".to_owned()).is_err());
}
